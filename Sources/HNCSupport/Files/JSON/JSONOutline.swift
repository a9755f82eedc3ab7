/// The keys of a text's outermost JSON object. It counts brackets and checks nothing else, so it also reads a text
/// that `JSONReader` refuses.
package struct JSONOutline {
    private var keys: Set<String> = []
    /// True if the text ends before its object does.
    private var isCut = false

    package init(_ text: String) {
        var rest = JSONText(Array(text.utf8)[...], isStrict: false)
        guard rest.take("{") else { return }
        var depth = 1
        while depth > 0, let character = rest.next() {
            if rest.isAtString() {
                guard let word = try? rest.string() else { continue }
                if depth == 1, rest.take(":") { keys.insert(word) }
                continue
            }
            if character == "{" || character == "[" { depth += 1 }
            if character == "}" || character == "]" { depth -= 1 }
            _ = rest.take(character)
        }
        isCut = depth > 0
    }

    /// True if it has all the `required` keys, or if it was cut short and has none but those and the `others`.
    package func fits(keys required: Set<String>, others: Set<String>) -> Bool {
        keys.isSuperset(of: required) || (isCut && !keys.isEmpty && keys.isSubset(of: required.union(others)))
    }
}
