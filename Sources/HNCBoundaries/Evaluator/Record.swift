/// A call that we do not look into, such as `.target(name:)`; an enum's case; a struct or an object; or a tuple.
package final class Record {
    package struct Field {
        package let label: String?
        package var value: Value
    }

    package let name: String
    /// Nil while it is unknown what `.name` is a member of.
    var type: String?
    package var fields: [Field]
    /// True for an instance of a class, which changes in place. Any other record is copied to be changed.
    let isObject: Bool
    /// How many conditions had been opened when it was made.
    let age: Int
    /// True if it is what a library gave, which may be anything.
    var isForeign = false
    /// What `.name` turned out to be, once its type was known.
    var meaning: Value?
    package var position: SourcePosition?

    init(name: String, type: String?, fields: [Field], isObject: Bool, age: Int) {
        self.name = name
        self.type = type
        self.fields = fields
        self.isObject = isObject
        self.age = age
    }

    package subscript(label: String) -> Value? {
        get { fields.first { $0.label == label }?.value }
        set {
            guard let newValue else { return }
            if let position = fields.firstIndex(where: { $0.label == label }) {
                fields[position].value = newValue
            } else {
                fields.append(Field(label: label, value: newValue))
            }
        }
    }
}
