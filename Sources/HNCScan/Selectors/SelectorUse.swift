/// A place where a program seeks something that may be HN's markup.
struct SelectorUse: Sendable {
    /// What the code around a literal shows that it is for.
    enum Role: Sendable {
        /// It is the whole selector of a call that is known to search a page, or of a stylesheet's rule.
        case argument
        /// A page is searched with it, in some other way.
        case searched
        /// Only the code that takes it from here can tell.
        case unknown
    }

    let literal: SelectorLiteral
    let mapped: MappedText
    var role: Role
    /// The function that is given it. Empty outside a call.
    var callee = ""
    /// How the call around a bare name can be made to take a selector.
    var callSite: CallRewrite.Site?
}
