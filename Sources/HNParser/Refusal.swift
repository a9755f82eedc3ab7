import HNModel

/// Why a reply holds no page, with its own words if it has any. The model keeps only the `error`.
package struct Refusal: Sendable, Equatable {
    package let error: PageError
    /// What a message says of it, after "could not look:".
    package let explanation: String

    init(_ error: PageError, explanation: String? = nil) {
        self.error = error
        self.explanation = explanation ?? error.explanation
    }

    /// With no error, the words are none that we know.
    init(_ error: PageError?, saying words: String) {
        let quote = "\"\(words.prefix(ErrorPages.longestAnswer))\""
        guard let error else {
            self.init(.notFound, explanation: "the reply is only a message: \(quote)")
            return
        }
        self.init(error, explanation: "\(error.explanation): \(quote)")
    }
}
