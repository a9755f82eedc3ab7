/// Makes a file's outline in one pass over its tokens.
struct OutlineReader {
    private struct Brace {
        /// The innermost declaration outside it.
        let outer: Int?
        let isBody: Bool
    }

    private static let depthLimit = 100

    private let tokens: SwiftTokens
    private var lines: LineCounter
    private var outline = FileOutline()
    private var members: MemberReader
    private var braces: [Brace] = []
    private var current: Int?
    /// True between a declaration's keyword and its brace.
    private var awaitsBody = false
    private var index = 0

    init(_ tokens: SwiftTokens) {
        self.tokens = tokens
        lines = LineCounter(tokens)
        members = MemberReader(tokens)
    }

    mutating func read() -> FileOutline {
        while index < tokens.all.count {
            if tokens.all[index].kind == .mark {
                members.noteMark(at: index)
                mark()
            } else if tokens.isCapitalised(index) {
                mention()
            } else if tokens.all[index].kind == .word {
                let isInExtension = current.map { outline.declarations[$0].kind == .extension } ?? false
                let place = MemberReader.Place(
                    declaration: current, isInExtension: isInExtension, isAmongMembers: body != nil)
                members.noteWord(at: index, in: place, lines: &lines)
                if !tokens.is(index - 1, ".") { keyword() }
            }
            index += 1
        }
        outline.members = members.outline
        return outline
    }

    /// The declaration whose members stand here.
    private var body: Int? { braces.last?.isBody == true && !awaitsBody ? current : nil }

    private mutating func mark() {
        if tokens.is(index, "{") {
            let outer = awaitsBody ? current.flatMap { outline.declarations[$0].parent } : current
            braces.append(Brace(outer: outer, isBody: awaitsBody))
            awaitsBody = false
        } else if tokens.is(index, "}"), let brace = braces.popLast() {
            if brace.isBody, let current { outline.declarations[current].end = lines.position(of: index) }
            current = brace.outer
            awaitsBody = false
        } else if tokens.is(index, "#"), tokens.is(index + 1, "Preview") {
            open(.struct, named: Declaration.previewName, supertypes: ["PreviewProvider"])
            index += 1
        }
    }

    private mutating func keyword() {
        if tokens.is(index, "let") || tokens.is(index, "var") {
            if let body { property(of: body) }
            noteMember()
            noteLocalName()
        } else if tokens.is(index, "func") {
            if let body, let result = tokens.result(ofFunctionAt: index) {
                outline.declarations[body].results.append(result)
            }
            noteMember()
            noteLocalName()
            noteGenericParameters(at: index + 2)
        } else if tokens.is(index, "case") {
            if let body, outline.declarations[body].kind == .namespace { outline.declarations[body].kind = .enum }
            if body != nil { members.noteCases(after: index) }
            noteLocalName()
        } else if tokens.is(index, "init") {
            if let body { outline.declarations[body].injected += tokens.injectedProperties(ofInitialiserAt: index) }
            noteMember()
            noteGenericParameters(at: index + 1)
        } else if tokens.is(index, "import"), !tokens.isAny(index - 1, of: ["(", ","]) {
            while tokens.indices.contains(index + 1), !tokens.all[index + 1].startsLine, !tokens.is(index + 1, ";") {
                index += 1
            }
        } else if tokens.isName(index + 1), let kind = declarationKind {
            declaration(kind)
        }
    }

    private var declarationKind: Declaration.Kind? {
        let kind: Declaration.Kind
        switch true {
        case tokens.is(index, "struct"): kind = .struct
        case tokens.is(index, "class"): kind = .class
        case tokens.is(index, "enum"): kind = .namespace
        case tokens.is(index, "actor"): kind = .actor
        case tokens.is(index, "protocol"): kind = .protocol
        case tokens.is(index, "extension"): kind = .extension
        case tokens.is(index, "typealias"), tokens.is(index, "associatedtype"): kind = .typealias
        default: return nil
        }
        // As in `class func`, or where `actor` is a variable.
        let isOtherUse = tokens.isAny(
            index + 1,
            of: [
                "func", "var", "let", "override", "subscript", "in", "final", "public", "private", "open", "else", "as",
                "is",
            ])
        return isOtherUse || tokens.all[index + 1].startsLine ? nil : kind
    }

    private mutating func declaration(_ kind: Declaration.Kind) {
        let name = tokens.path(at: index + 1)
        let supertypes = tokens.supertypes(at: tokens.afterGenerics(name.end))
        open(kind, named: name.text, supertypes: supertypes)
        guard kind != .extension else { return }
        noteGenericParameters(at: name.end)
        index = name.end - 1
    }

    private mutating func open(_ kind: Declaration.Kind, named name: String, supertypes: [String]) {
        guard !awaitsBody, braces.count < Self.depthLimit else { return }
        let position = lines.position(of: index)
        let end = kind == .typealias ? position : SourcePosition(line: .max)
        outline.declarations.append(
            Declaration(
                kind: kind, name: name, parent: current, position: position, end: end,
                modifiers: tokens.modifiers(before: index), supertypes: supertypes))
        if kind != .typealias {
            current = outline.declarations.count - 1
            awaitsBody = true
        }
    }

    private mutating func property(of declaration: Int) {
        guard tokens.isName(index + 1), let type = tokens.storedType(ofPropertyAt: index) else { return }
        outline.declarations[declaration].properties.append(
            Property(
                name: tokens.text(index + 1), position: lines.position(of: index),
                modifiers: tokens.modifiers(before: index), shape: type.shape, types: type.names))
    }

    private mutating func mention() {
        guard !tokens.isMember(index) else { return }
        var isMember = false
        while true {
            let next = tokens.afterGenerics(index + 1)
            let continues = tokens.is(index + 1, ".") && tokens.isCapitalised(index + 2)
            let mention = FileOutline.Mention(
                name: FileOutline.Name(tokens.bytes(index)), position: lines.position(of: index), declaration: current,
                isMember: isMember, isCreation: !continues && tokens.createsType(endingBefore: next))
            outline.mentions.append(mention)
            if mention.isCreation { members.noteCreation(of: mention, before: next) }
            guard continues else { return }
            index += 2
            isMember = true
        }
    }

    private mutating func noteMember() {
        members.noteDeclaration(at: index, in: body, among: outline.declarations, isGlobal: braces.isEmpty)
    }

    private mutating func noteLocalName() {
        guard tokens.isCapitalised(index + 1), !tokens.is(index + 2, ".") else { return }
        outline.localNames.insert(FileOutline.Name(tokens.bytes(index + 1)))
    }

    private mutating func noteGenericParameters(at open: Int) {
        var depth = 0
        for position in open..<tokens.afterGenerics(open) {
            if tokens.is(position, "<") { depth += 1 }
            if tokens.is(position, ">") { depth -= 1 }
            if depth == 1, tokens.isName(position), tokens.isAny(position - 1, of: ["<", ",", "each"]) {
                outline.localNames.insert(FileOutline.Name(tokens.bytes(position)))
            }
        }
    }
}
