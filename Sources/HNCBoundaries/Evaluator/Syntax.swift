/// An expression of the part of Swift in which manifests are written.
indirect enum Expression {
    struct Argument {
        let label: String?
        let value: Expression
    }

    case constant(Value)
    case interpolation([Expression])
    case name(String)
    /// Without a base, as in `.target`, the type is known only where the value is used.
    case member(of: Expression?, String)
    case call(Expression, [Argument], at: SourcePosition?)
    case element(of: Expression, at: Expression)
    case list([Expression])
    case tuple([Argument])
    case closure(Function)
    case not(Expression)
    /// `let name` in a pattern.
    case binding(String)
    /// `&variable`.
    case inoutArgument(Expression)
    case binary(Expression, String, Expression)
    case choice(if: Expression, then: Expression, else: Expression)

    static var unknown: Expression { .constant(.unknown) }
}

indirect enum Statement {
    enum Condition {
        case test(Expression)
        /// `let name = value`.
        case binding(String, Expression)
        /// `case pattern = value`.
        case match(Expression, Expression)
    }

    struct Arm {
        let patterns: [Expression]
        let condition: Expression?
        let body: [Statement]
    }

    /// Several names take a tuple apart.
    case declare([String], type: String?, Expression?, isVariable: Bool)
    case assign(Expression, Expression, adds: Bool)
    case expression(Expression)
    case `return`(Expression?)
    case `continue`
    case `break`
    case `if`([Condition], then: [Statement], else: [Statement])
    case `guard`([Condition], else: [Statement])
    case `for`([String], in: Expression, [Statement])
    case `switch`(Expression, [Arm])
    /// The sides of an `#if`. Without an `#else`, the last is empty. A lone side always runs.
    case sides([[Statement]])
    /// Code that we cannot parse, with the words in it.
    case unread(Set<String>)
}

/// A function, an initialiser, a closure, or a property that is worked out whenever it is read.
package struct Function {
    struct Parameter {
        var label: String?
        let name: String
        var type: String?
        var fallback: Expression?
        var isVariadic = false
        var isList = false
    }

    package var name = ""
    var parameters: [Parameter] = []
    var result: String?
    var body: [Statement] = []
    /// The type that declares it.
    var owner: String?
    var isStatic = false
    var isProperty = false
    var isStored = false
    var isMutating = false
    /// True if it stands in an `#if`.
    var isConditional = false
}

/// A parsed file. Types go by the last part of their name.
struct Script {
    struct EnumCase {
        let name: String
        let rawValue: Expression?
    }

    struct Literal {
        let text: String
        let position: SourcePosition
    }

    var statements: [Statement] = []
    var functions: [Function] = []
    /// What each type that the file declares inherits from.
    var supertypes: [String: [String]] = [:]
    var cases: [String: [EnumCase]] = [:]
    var classes: Set<String> = []
    /// True if it has an operator `==` of its own.
    var declaresEquality = false
    /// The properties that run code when they are set.
    var namesWithSetter: Set<String> = []
    /// The words of all code that could not be parsed.
    var unreadNames: Set<String> = []
    var literals: [Literal] = []

    /// Where each text stands, in order.
    var literalPositions: [String: [SourcePosition]] {
        Dictionary(grouping: literals, by: \.text).mapValues { $0.map(\.position) }
    }
}
