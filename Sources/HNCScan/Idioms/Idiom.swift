import HTMLDocument

/// One habit of a language or a library, and what it tells about a literal. In a list, the first that fits decides.
struct Idiom<Subject, Meaning: Sendable>: Sendable {
    let name: String
    let meaning: Meaning
    let fits: @Sendable (Subject) -> Bool

    init(_ name: String, _ meaning: Meaning, fits: @escaping @Sendable (Subject) -> Bool) {
        self.name = name
        self.meaning = meaning
        self.fits = fits
    }
}

extension Array {
    func first<Subject, Meaning>(fitting subject: Subject) -> Element? where Element == Idiom<Subject, Meaning> {
        first { $0.fits(subject) }
    }
}
