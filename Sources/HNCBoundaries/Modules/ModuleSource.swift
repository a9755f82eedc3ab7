/// One way of knowing which module a file belongs to. A new one conforms to this and is listed in `ModuleMap.init`.
protocol ModuleSource {
    /// Nil leaves the file to the next source.
    mutating func owner(of file: SourceTree.File) -> Module?
}
