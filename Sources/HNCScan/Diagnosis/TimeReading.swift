import HNCBytes
import HNCSupport

/// Follows the age's `title` from a selector to the code that parses it, to see which format that code wants.
struct TimeReading {
    /// A line that wants something which not every format has.
    struct Demand {
        let line: Int
        /// Completes "it wants …".
        let phrase: String
        let isMet: @Sendable (_ example: String) -> Bool
        /// False if the line is only linked to the title by a name that other code may share.
        let isSure: Bool
    }

    /// One thing that code may want of the title.
    private struct Requirement: Sendable {
        let phrase: String
        let isMet: @Sendable (_ example: String) -> Bool
        let signs: Pattern?
        /// Code that shows that it can do without.
        let fallback: Pattern?
    }

    /// Lines within so many after a name was given a value are taken to be about that value.
    private static let nearLines = 15
    /// So many lines are searched for the uses of a name.
    private static let searchedLines = 500
    private static let timeWords = ["time", "date", "stamp", "epoch", "format", "unix", "posted"]
    /// `attr("title")`, `["title"]` or `.title`, unless it is being set; or Go's `attr:"title"`.
    private static let titleReading = try? Pattern(
        #"([(\[]:?["']?title["']?[\]),]|\w\.title\b|[)?\]]\.title\b)(?!\s*=[^=])|attr:"title"|[(@]title\b"#)
    /// A split at spaces, of anything but an element's text.
    private static let split =
        #"(?<![\w.]text|text\(\)|content|strip\(\))\W(r?split\w*|components|explode|fields)\((|[^()]*["'] ["'][^()]*|/\\s\+?/)\)"#
    private static let isoReading =
        #"fromisoformat|dateutil|to_datetime|strtotime|LocalDateTime|(?-i:Date|Time)\.(try)?parse\(|new Date\((?!.*1000)"#
    private static let plainFormat = #"(%S|:ss|:05|%T)["']"#

    /// A call that takes a text apart, or makes a time or a number of it.
    private static let parsing = try? Pattern(
        #"(?i)(pars|split|strptime|fields|components|explode|substring|slice|match|scanf|atoi|to_?(long|int|double|date|time|i)|strto|from_?(str|iso)\w*|\bdate|\b(int|float|double|number|long))\w*\s*[({]|\w\[-?\d*:-?\d*\]"#
    )
    /// Cuts that today's form survives: at the first space, at the `T` or after the seconds. And those of another text.
    private static let harmlessCut = try? Pattern(
        "(?i)" + split
            + #"\W{0,2}(\[0\]|first|next\(|(get|nth|at)\(0\))|substringBefore\(|(slice|substring)\(0, *1\d\)|\[0?:1\d\]"#
            + #"|split\(["']T["']|(text|text\(\)|content)\W{1,2}split\("#
    )
    private static let plainReading = try? Pattern("(?i)" + isoReading + "|" + plainFormat)

    private static let requirements = [
        Requirement(
            phrase: "the Unix time after the ISO one", isMet: { $0.contains(" ") },
            signs: try? Pattern(
                "(?i)" + split + #"\W{0,2}(\[1\]|(get|nth|at|getOrNull)\(1\))|(\\d|\[0-9\])\{(9|10)|[ s]\+?\(\\d\+\)\$"#
                    + #"|(int|number|long|[=(] ?\+).*"# + split + #"\W{0,2}(\[-1\]|last|pop\(|at\(-1)"#
                    + #"|\w, *\w+\]? *:?=.*"# + split + #"(?![\[.])|parts\W?\[1\]"#),
            fallback: try? Pattern("(?i)" + [isoReading, plainFormat, "%Y-|yyyy-|2006-"].joined(separator: "|"))),
        Requirement(
            phrase: "a fraction or a Z after the seconds", isMet: { $0.hasSuffix("Z") },
            signs: try? Pattern(
                #"(?i)%S(\.%f|Z)|:ss(\.S|'?Z)|:05(\.[09]+)?Z|rfc3339|Instant\.parse|ISO8601DateFormatter"#),
            fallback: try? Pattern(
                "(?i)" + [isoReading, plainFormat, #"\+=? *["']Z["']|[})]Z["'`]"#].joined(separator: "|"))),
    ]

    private let file: SourceFile
    /// By number, the lines that have the title, and whether that is sure.
    private var lines: [Int: Bool] = [:]

    /// Nil unless the selector is for the age, and the code takes that element's title.
    init?(of use: SelectorUse, in file: SourceFile) {
        let words = use.literal.text.words
        guard !use.literal.setting.isStyle, words.contains("age") else { return nil }
        self.file = file
        let first = file.line(at: use.mapped.position)
        let readings = following(first).filter { number, isSure in
            isSure && (try? Self.titleReading?.isFound(in: file.text(ofLine: number))) == true
        }
        guard !readings.isEmpty else { return nil }
        for number in readings.keys { lines.merge(following(number)) { old, new in old || new } }
        addDefinitions()
    }

    /// The first line that wants what this title lacks, if no other line makes up for it.
    func demand(unmetBy example: String) -> Demand? {
        let texts = lines.keys.sorted().map { (number: $0, text: withPartsNamed($0)) }
        for requirement in Self.requirements where !requirement.isMet(example) {
            guard let line = texts.first(where: { has(requirement.signs, $0.text) }),
                !texts.contains(where: { has(requirement.fallback, $0.text) })
            else { continue }
            return Demand(
                line: line.number, phrase: requirement.phrase, isMet: requirement.isMet,
                isSure: lines[line.number] == true)
        }
        return nil
    }

    /// The first line that parses the title, unless some line is seen to take a title such as `example`.
    func lineOfUnknownFormat(for example: String) -> Int? {
        let texts = lines.keys.sorted().map { (number: $0, text: file.text(ofLine: $0)) }
        let takesExample = texts.contains { line in
            has(Self.plainReading, line.text)
                || Self.requirements.contains { has($0.signs, withPartsNamed(line.number)) && $0.isMet(example) }
        }
        guard !takesExample else { return nil }
        return texts.first { line in
            var rest = line.text
            while let cut = try? Self.harmlessCut?.match(in: rest) { rest = rest.replacing(literal: cut, with: "") }
            return lines[line.number] ?? false && has(Self.parsing, rest)
        }?.number
    }

    private func has(_ pattern: Pattern?, _ text: String) -> Bool { (try? pattern?.isFound(in: text)) == true }

    /// The line, with `parts` for any name that holds the pieces of a split, and for no other.
    private func withPartsNamed(_ number: Int) -> String {
        let splits = lines.keys.filter { other in
            (try? Self.wholeSplit?.isFound(in: file.text(ofLine: other))) == true
        }
        let names = splits.compactMap { file.assignedName(before: file.range(ofLine: $0).upperBound) }
        let text = file.text(ofLine: number)
        return names.first { text.contains(literal: $0 + "[") }.map { name in
            text.replacing(literal: name, with: "parts")
        }
            ?? text.replacing(literal: "parts", with: "other")
    }

    private static let wholeSplit = try? Pattern("(?i)" + split + #"\W*$"#)

    /// The statement that starts at a line, and the later lines that use what it assigns, and so on.
    private func following(_ first: Int) -> [Int: Bool] {
        var found: [Int: Bool] = [:]
        var names: Set<String> = []
        for number in first...min(file.lineCount, first + Self.searchedLines) {
            let text = file.text(ofLine: number).trimmed
            let goesOn =
                found[number - 1] != nil
                && (text.utf8.first?.isAny(of: ".?") == true
                    || file.text(ofLine: number - 1).trimmed.utf8.last?.isAny(of: "(=") == true)
            guard number == first || goesOn || text.words.contains(where: names.contains) else { continue }
            let isNear = number - first <= Self.nearLines
            found[number] = isNear
            if isNear { names.formUnion(file.assignedNames(before: file.range(ofLine: number).upperBound)) }
        }
        return found
    }

    /// A format or a helper may be defined elsewhere in the file, under a name that speaks of time.
    private mutating func addDefinitions() {
        for (number, isSure) in lines {
            let names = file.text(ofLine: number).words.filter { word in
                word.lowercased().contains(anyOf: Self.timeWords)
            }
            for body in names.compactMap({ Definitions.body(of: $0, in: file.bytes) }) {
                for line in file.line(at: body.lowerBound)...file.line(at: body.upperBound) {
                    lines[line] = lines[line] == true || isSure
                }
            }
        }
    }
}
