import Foundation
import HNCBytes

/// What must reach no log, report or file.
package enum Secrets {
    /// The environment variables that hold secrets.
    package enum Variable: String, CaseIterable {
        case cookie = "HNCONTRACT_COOKIE"
        case gitHubToken = "GITHUB_TOKEN"
        case slack = "HNCONTRACT_SLACK_WEBHOOK"
        case discord = "HNCONTRACT_DISCORD_WEBHOOK"
        case webhook = "HNCONTRACT_WEBHOOK"

        /// The value, unless it is blank: a workflow passes a missing secret as an empty text.
        package func value(in environment: [String: String]) -> String? {
            let value = environment[rawValue]?.trimmingCharacters(in: .whitespacesAndNewlines)
            return value?.isEmpty == false ? value : nil
        }
    }

    package static let placeholder = "scrubbed"

    /// A key that stands in a script itself is in no variable, and can be told only by its look.
    private static let randomWord = #"(?<![A-Za-z\d])(?=[A-Za-z]*+\d)(?=\d*+[A-Za-z])[A-Za-z\d]{20,}+"#
    private static let filter = Locked(SecretFilter(environment: ProcessInfo.processInfo.environment))

    package static func add(dotEnv text: String) { filter.withLock { $0.add(dotEnv: text) } }

    /// What a program or a page gave, as a report may show it. Cut it only afterwards.
    @Sendable package static func masking(quote: String) -> String {
        let masked = filter.withLock { $0 }.masking(quote: scrubbingTokens(quote))
        return masked.replacingOccurrences(of: randomWord, with: placeholder, options: .regularExpression)
    }

    /// True if a word of the text stands in one of the user's variables, and not on the page that the text is from.
    package static func areIn(_ text: String, besides page: [UInt8] = []) -> Bool {
        let masked = filter.withLock { $0 }.masking(quote: text)
        guard masked != text else { return false }
        let hidden = Set(text.words).subtracting(masked.words)
        return hidden.isEmpty || !hidden.allSatisfy(page.contains(literal:))
    }

    /// True for a name such as `api_key` or `password`.
    package static func soundsSecret(_ name: String) -> Bool { SecretFilter.soundsSecret(name) }

    /// A sentence of ours, which may have a command line, a path or a name in it.
    @Sendable package static func masking(message: String) -> String {
        filter.withLock { $0 }.masking(message: message)
    }

    package static func areIn(message: String) -> Bool { masking(message: message) != message }

    /// Markup without HN's tokens, in links and in form fields, and without the reader's e-mail address.
    package static func scrubbingTokens(_ markup: String) -> String {
        let inLink = #"(?i)((?:[?&;]|%3F|%26)(?:auth|hmac|fnid)(?:=|%3D))[\w-]+"#
        let inField =
            #"(?i)(<input\b(?=[^<>]*\bname\s*=\s*["']?(?:auth|hmac|fnid|u?email)\b)[^<>]*?\bvalue\s*=\s*["']?)[^"'\s>]+"#
        return [inLink, inField].reduce(markup) { text, pattern in
            text.replacingOccurrences(of: pattern, with: "$1" + placeholder, options: .regularExpression)
        }
    }
}
