import HNCSupport

extension JSON {
    /// A rule or a selector on one line, as a person would write it in a config.
    package var ruleText: String {
        func text(_ value: JSON) -> String { (try? JSON.text(value, pretty: false)) ?? "null" }
        guard object != nil else { return text(self) }
        let members = FieldRule.keys.compactMap { key in self[key].map { "\"\(key)\": \(text($0))" } }
        return members.isEmpty ? "{}" : "{ \(members.joined(separator: ", ")) }"
    }
}
