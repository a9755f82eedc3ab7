/// A place where a program seeks something that may be HN's markup.
struct SelectorUse: Sendable {
    let literal: SelectorLiteral
    let mapped: MappedText
    /// How the call around a bare name can be made to take a selector.
    var callSite: CallRewrite.Site?
    /// Why no repair can be shown to fit the code around it.
    var misfit: String?
}
