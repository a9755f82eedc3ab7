/// One way of knowing which modules a file belongs to. A new one conforms to this and is listed in `ModuleMap.init`.
protocol ModuleSource {
    /// None leaves the file to the next source.
    mutating func owners(of file: SourceTree.File) -> [Module]
}
