import HTMLDocument

/// Says in XPath what a CSS selector says.
package struct XPathWriter {
    /// How a class is asked for.
    package enum ClassTest: CaseIterable {
        /// As people write it. It also finds a longer class of which this one is a part.
        case substring
        case word
        /// The whole attribute, for an engine that has no functions.
        case whole
    }

    private let classTest: ClassTest

    package init(classTest: ClassTest) { self.classTest = classTest }

    /// The location steps, without a slash before the first. Nil if XPath has no plain words for it.
    package func path(for selector: CSSSelector) -> String? {
        guard selector.alternatives.count == 1 else { return nil }
        return path(for: selector.alternatives[0], isRelative: false)
    }

    private func path(for steps: [Step], isRelative: Bool) -> String? {
        var path = isRelative ? "." : ""
        for step in steps {
            guard let test = nodeTest(for: step.conditions) else { return nil }
            path += (path.isEmpty ? "" : joint(for: step.combinator)) + test
        }
        return path
    }

    private func joint(for combinator: Step.Combinator) -> String {
        switch combinator {
        case .descendant: "//"
        case .child: "/"
        case .next: "/following-sibling::*[1]/self::"
        case .later: "/following-sibling::"
        }
    }

    private func nodeTest(for conditions: [Condition]) -> String? {
        var tag = "*"
        var rest = conditions[...]
        if case .tag(let name) = conditions.first {
            tag = name
            rest = conditions.dropFirst()
        }
        let predicates = rest.compactMap(predicate(for:))
        guard predicates.count == rest.count else { return nil }
        return predicates.isEmpty ? tag : "\(tag)[\(predicates.joined(separator: " and "))]"
    }

    private func predicate(for condition: Condition) -> String? {
        switch condition {
        case .tag(let name): "self::\(name)"
        case .hasClass(let name, _): predicate(forClass: name)
        case .attribute(let name, let comparison, let value, _):
            predicate(on: "@\(name)", comparison, value: String(decoding: value, as: UTF8.self))
        case .position(let position): predicate(for: position)
        case .not(let list): list.count == 1 ? predicate(forExcluded: list[0]) : nil
        case .has(let list): list.count == 1 ? path(for: list[0], isRelative: true) : nil
        case .empty, .root, .scope, .anyOf, .test: nil
        }
    }

    private func predicate(forClass name: String) -> String {
        switch classTest {
        case .whole: "@class=\"\(name)\""
        case .substring: "contains(@class, \"\(name)\")"
        case .word: "contains(concat(\" \", @class, \" \"), \" \(name) \")"
        }
    }

    private func predicate(on attribute: String, _ comparison: Condition.Comparison, value: String) -> String? {
        guard !value.contains("\"") else { return nil }
        return switch comparison {
        case .present: attribute
        case .equals: "\(attribute)=\"\(value)\""
        case .prefix: "starts-with(\(attribute), \"\(value)\")"
        case .contains: "contains(\(attribute), \"\(value)\")"
        case .word, .dashPrefix, .suffix: nil
        }
    }

    private func predicate(for position: Position) -> String? {
        guard position.step == 0, !position.isOfType, position.among == nil else { return nil }
        let others = position.isFromEnd ? "following-sibling::*" : "preceding-sibling::*"
        return position.offset == 1 ? "not(\(others))" : "count(\(others))=\(position.offset - 1)"
    }

    private func predicate(forExcluded steps: [Step]) -> String? {
        guard steps.count == 1 else { return nil }
        let predicates = steps[0].conditions.compactMap(predicate(for:))
        guard predicates.count == steps[0].conditions.count, !predicates.isEmpty else { return nil }
        return "not(\(predicates.joined(separator: " and ")))"
    }
}
