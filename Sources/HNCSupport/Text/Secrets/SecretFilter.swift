import Foundation

/// Masks what stands in the user's variables.
///
/// Any of their words may be a secret, so a quote loses them all. But a variable may also say `comments`, and our own
/// sentences must stay readable. So a message loses only the words that look secret, by their form or by their
/// variable's name.
struct SecretFilter: Sendable {
    private static let wellKnownNames: Set = [
        "PATH", "HOME", "PWD", "OLDPWD", "USER", "USERNAME", "LOGNAME", "SHELL", "HOSTNAME", "LANG", "LANGUAGE", "TERM",
        "COLORTERM", "TZ", "TMPDIR", "EDITOR", "VISUAL", "PAGER", "DISPLAY", "LS_COLORS", "PS1", "NODE_ENV", "_",
    ]
    /// Of locales, desktops, terminals, shells and CI services.
    private static let wellKnownPrefixes = [
        "LC_", "XDG_", "DBUS_", "TERM_", "BASH_FUNC_", "GITHUB_", "RUNNER_", "CI_COMMIT_", "CI_PROJECT_",
    ]
    private static let secretName =
        #"(?i)((API|APP|ACCESS|PRIVATE)_?KEY|TOKEN|SECRET|PASS(WORD|WD|PHRASE)?|AUTH|HOOK|COOKIE|CREDENTIAL|(?<![A-Z])(PAT|PIN|PWD?))S?(?![A-Z])"#
    /// A line of a key in Base64 may end in `=` too, so a name without a value must be in capitals.
    private static let nameInFile = #"^\W*(export\s+)?([\w.]+\s*[=:](?=.*\w)|[A-Z_][A-Z\d_]*\s*=)"#
    /// A variable may name these, and so does many a report.
    private static let publicNames = [
        "news.ycombinator.com", "hacker-news.firebaseio.com", "hncontract", "localhost", "127.0.0.1",
    ]
    /// They part the pieces of an address or of a list.
    private static let separators = Set("/:@?&=,;\"' \t\r\n")

    private var all = SecretWords()
    private var likely = SecretWords()

    init(environment: [String: String] = [:]) {
        for (name, value) in environment where !Self.isWellKnown(name) { add(value, named: name) }
    }

    /// Takes in every line, since one that is commented out or wrongly quoted holds a secret all the same.
    mutating func add(dotEnv text: String) {
        for line in text.split(whereSeparator: \.isNewline) {
            let assignment = line.range(of: Self.nameInFile, options: .regularExpression)
            let value = String(line[(assignment?.upperBound ?? line.startIndex)...])
            let withoutComment = value.components(separatedBy: " #")[0]
            let unquoted = withoutComment.trimmingCharacters(in: CharacterSet(charactersIn: "\"' \t"))
            add(unquoted, named: assignment.map { String(line[$0]) } ?? "")
            add(String(value.dropFirst(withoutComment.count)), named: "")
        }
    }

    /// For text that a program or a page gave.
    func masking(quote: String) -> String { all.masking(quote) }

    /// For text that is mostly ours.
    func masking(message: String) -> String { likely.masking(message) }

    private mutating func add(_ whole: String, named name: String) {
        guard !Self.isPlace(whole) else { return }
        let value = Self.publicNames.reduce(whole.trimmed) { $0.replacing(literal: $1, with: " ") }
        let address = value.contains("://") ? URLComponents(string: value) : nil
        let words = value.split { !$0.isASCII || !($0.isLetter || $0.isNumber) }.map(String.init)
        // A password may have no long word, as in `p@ss-w0rd!`.
        let pieces = value.split(whereSeparator: Self.separators.contains).map(String.init).filter {
            $0 != address?.host
        }
        let passwords = [address?.password, address?.percentEncodedPassword].compactMap(\.self)
        let phrases = value == whole.trimmed ? pieces + [value] : pieces
        for word in words + phrases + passwords + (passwords + [value]).flatMap(Self.inBase64) { all.add(word) }

        for word in words.filter(Self.looksRandom) + passwords { likely.add(word) }
        guard Self.soundsSecret(name) else { return }
        // The path of an address also has plain words, such as `webhooks`.
        for word in words + phrases where address == nil || !word.allSatisfy(\.isLowercase) { likely.add(word) }
    }

    /// As in `Authorization: Basic …`. Its spelling depends on how many bytes stand before it.
    private static func inBase64(_ secret: String) -> [String] {
        guard secret.utf8.count >= SecretWords.shortest else { return [] }
        return (0..<3).map { skipped in
            let rest = secret.utf8.dropFirst(skipped)
            return Data(rest.dropLast(rest.count % 3)).base64EncodedString()
        }
    }

    private static func isWellKnown(_ name: String) -> Bool {
        wellKnownNames.contains(name) || (wellKnownPrefixes.contains(where: name.hasPrefix) && !soundsSecret(name))
    }

    static func soundsSecret(_ name: String) -> Bool {
        name.range(of: secretName, options: .regularExpression) != nil
    }

    private static func looksRandom(_ word: String) -> Bool {
        word.contains(where: \.isLetter) && word.contains(where: \.isNumber)
    }

    /// A file or a folder that is there, or a list that has one.
    private static func isPlace(_ value: String) -> Bool {
        value.hasPrefix("/")
            && value.split(separator: ":").contains { FileManager.default.fileExists(atPath: String($0)) }
    }
}
