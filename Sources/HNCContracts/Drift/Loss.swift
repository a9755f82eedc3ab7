import HNMarkup
import HNParser
import HTMLDocument

/// A hook that drift finds lost on a page, or an attribute whose format has changed there.
///
/// It can take the same hook from another page. So the old and the new markup can be compared on equal content.
package struct Loss: Sendable {
    let change: Change
    let successor: Hook?

    /// One for each hook.
    package static func all(on page: PageHooks, since profile: MarkupProfile) -> [Loss] {
        let changes = Change.between(profile, and: page)
        var causes: Set<Change.Cause> = []
        return changes.filter { change in
            [.lost, .format].contains(change.kind) && causes.insert(change.cause).inserted
        }
        .map { change in
            Loss(change: change, successor: HookReplacement(of: change, among: changes, profile, page).successor)
        }
    }

    /// "a.hnuser is gone", or "a.hnuser became a.user".
    package var description: String {
        if let format = change.format { return "\(change.hook.phrase) has the format \(format)" }
        guard let successor else { return "\(change.hook.phrase) is gone" }
        return "\(change.hook.name) became \(successor.name)"
    }

    /// The attribute whose format has changed. Nil if a hook is gone.
    package var reformatted: DataAttribute? {
        guard change.kind == .format, case .dataAttribute(let attribute) = change.hook else { return nil }
        return attribute
    }

    /// What a selector must say to rest on the hook. Nil if the hook has no name.
    package var word: String? { change.hook.word }

    /// The page as it would be without the hook. Nil if it has none, or if only a format has changed.
    package func applied(to page: [UInt8]) -> [UInt8]? {
        guard change.kind == .lost, let parsed = try? ParsedPage(page) else { return nil }
        return Mutation.replacing(change.hook, with: successor, named: description).html(of: parsed)
    }

    /// Leaves out the hooks that an old page lacks only because HN added them later.
    package static func unexplainedByAge(_ losses: [Loss], on page: PageHooks, upTo markup: Markup) throws -> [Loss] {
        let fitting = try markup.changes(fromOlderVersionsFitting: page)
        return losses.filter { loss in
            fitting.allSatisfy { changes in changes.contains { $0.cause == loss.change.cause } }
        }
    }
}
