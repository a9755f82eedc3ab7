/// Wrong usage, config or input: something the user has to mend before anything can be checked.
package struct InputError: Error, Equatable, CustomStringConvertible {
    package let description: String

    package init(_ description: String) { self.description = description }

    package init(file: String, _ cause: some CustomStringConvertible) { description = "\(file): \(cause)" }
}
