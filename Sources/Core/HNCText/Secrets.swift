import Foundation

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
