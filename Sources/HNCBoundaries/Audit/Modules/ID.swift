/// The number of a file, a module, a layer or a type. The type keeps one from being taken for another.
struct ID<Subject>: Hashable, Strideable, Sendable {
    fileprivate let position: Int

    func distance(to other: Self) -> Int { other.position - position }

    func advanced(by count: Int) -> Self { Self(position: position + count) }
}

typealias FileID = ID<ModuleFile>
typealias TypeID = ID<DeclaredType>
typealias ModuleID = ID<Module>
typealias LayerID = ID<Layer>

/// One value for each file, module or layer.
struct IDArray<Subject, Value>: RandomAccessCollection, MutableCollection {
    private var values: [Value]

    init(_ values: [Value] = []) { self.values = values }

    var startIndex: ID<Subject> { ID(position: 0) }
    var endIndex: ID<Subject> { ID(position: values.count) }

    subscript(id: ID<Subject>) -> Value {
        get { values[id.position] }
        _modify { yield &values[id.position] }
    }

    @discardableResult
    mutating func append(_ value: Value) -> ID<Subject> {
        values.append(value)
        return ID(position: values.count - 1)
    }

    /// Another value for each of the same subjects.
    func each<Other>(_ transform: (ID<Subject>) throws -> Other) rethrows -> IDArray<Subject, Other> {
        IDArray<Subject, Other>(try indices.map(transform))
    }
}

extension IDArray: Sendable where Value: Sendable {}

typealias PerFile<Value> = IDArray<ModuleFile, Value>
typealias PerType<Value> = IDArray<DeclaredType, Value>
typealias PerModule<Value> = IDArray<Module, Value>
typealias Layers = IDArray<Layer, Layer>
