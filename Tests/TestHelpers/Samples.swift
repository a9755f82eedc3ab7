import Checks
import Findings
import Foundation
import HNCSupport
import HNMarkup
import Testing

@testable import HNCContracts

let samples = Dictionary(uniqueKeysWithValues: SampleSite.samples.map { ($0.name, $0.html) })

func sample(_ name: String) -> String { samples[name] ?? "" }

extension String {
    var bytes: [UInt8] { Array(utf8) }

    /// Replaces every match, and records an issue if there is none, so that no test runs on an unchanged page.
    func changing(_ pattern: String, to template: String, sourceLocation: SourceLocation = #_sourceLocation) -> String {
        let changed = replacingOccurrences(of: pattern, with: template, options: .regularExpression)
        if changed == self { Issue.record("nothing matches \(pattern)", sourceLocation: sourceLocation) }
        return changed
    }

    func changingFirst(_ old: String, to new: String) throws -> String {
        replacingCharacters(in: try #require(range(of: old)), with: new)
    }
}

func checker(_ config: String = "{}") throws -> Checker {
    Checker(try Config(JSON(parsing: config.utf8), folder: "/nonexistent"))
}

func check(_ html: String, only: CheckKind..., config: String = "{}") throws -> Report {
    try checker(config).check(html: html.bytes, only: Set(only))
}

/// The message of the error that `work` throws.
func refusal(_ work: () throws -> Any) -> String {
    do {
        return "accepted: \(try work())"
    } catch {
        return "\(error)"
    }
}

extension Report {
    var errors: [Finding] { findings.filter { $0.severity == .error } }
}
