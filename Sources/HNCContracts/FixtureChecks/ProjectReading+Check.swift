import Findings
import HNParser

extension ProjectReading {
    /// Whether each rule reads something on the current fixtures, and is still needed there. Nil if there is no rule.
    func check(on fixtures: [Fixture]) throws -> Check? {
        guard !ruleKeys.isEmpty else { return nil }
        let findings = try ruleKeys.compactMap { key -> Finding? in
            let read = fixtures.filter { $0.isCurrent && $0.isRead(by: key) }
            guard !read.isEmpty else {
                var finding = Finding(.readingWrong, .error, "\(key.place) reads nothing on any current fixture")
                finding.add("next", "correct it, or accept a page of the markup that it is for")
                return finding
            }
            let without = try setting(key, to: nil)
            guard try read.allSatisfy({ try $0.page.read(by: without).savedModel == $0.model }) else { return nil }
            let message = "\(key.place) can go: this release reads the current fixtures the same without it"
            return Finding(.reading.member("unneeded"), .note, message)
        }
        return Check("reading", findings)
    }
}

extension Fixture {
    /// True if this entry of its reading finds something on it.
    func isRead(by key: ReadingKey) -> Bool { page.parsed?.corrections?.count(of: key) ?? 0 > 0 }
}
