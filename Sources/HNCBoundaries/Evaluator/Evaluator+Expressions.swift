extension Evaluator {
    func value(of expression: Expression, in block: Variables) -> Value {
        deeper { limited(evaluate(expression, in: block)) } ?? .unknown
    }

    func arguments(_ written: [Expression.Argument], in block: Variables) -> [Argument] {
        written.map { argument in
            guard case .inoutArgument(let variable) = argument.value else {
                return Argument(label: argument.label, value: value(of: argument.value, in: block))
            }
            return Argument(
                label: argument.label, value: value(of: variable, in: block), place: Place(variable, in: block))
        }
    }

    /// What a text with this value in it shows.
    func description(of value: Value) -> String? {
        switch value {
        case .number(let number): String(number)
        case .record(let record) where record.fields.isEmpty && declarations.enumCase(record) != nil:
            declarations.members(named: "description", of: record.type, isStatic: false).isEmpty
                ? record.name : member("description", of: value).text
        default: resolved(value, as: "String").text
        }
    }

    /// A `.name` where a list is expected.
    func asList(_ value: Value) -> Value { value.record == nil ? value : resolved(value, as: Value.listType) }

    /// The operator `==`.
    func areEqual(_ left: Value, _ right: Value) -> Truth {
        let first = resolved(left)
        let second = resolved(right)
        let areRecords = [first, second].allSatisfy { value in value.leaves.contains { $0.record != nil } }
        return areRecords && declarations.hasOwnEquality ? .unknown : first.equals(second)
    }

    private func evaluate(_ expression: Expression, in block: Variables) -> Value {
        switch expression {
        case .constant(let value): return value
        case .name(let name): return value(named: name, in: block)
        // As in `.Feature.chat`, where a type groups some static members.
        case .member(nil, let name) where declarations.declares(name) && declarations.onlyOwner(of: name) == nil:
            return .type(name)
        case .member(nil, let name): return .record(record(name, of: nil))
        case .member(let base?, let name): return member(name, of: value(of: base, in: block))
        case .call(let callee, let arguments, let position): return call(callee, arguments, at: position, in: block)
        case .element(let base, let key): return element(of: value(of: base, in: block), at: value(of: key, in: block))
        case .list(let items): return .list(items.map { value(of: $0, in: block) })
        case .tuple(let parts): return .record(record("", of: "", fields(arguments(parts, in: block))))
        case .closure(let function): return .closure(function, block)
        case .not(let operand): return Value(value(of: operand, in: block).truth.negated)
        case .binary(let left, let sign, let right): return combine(value(of: left, in: block), sign, right, in: block)
        case .interpolation(let parts):
            let values = parts.map { value(of: $0, in: block) }
            let texts = values.compactMap(description)
            return texts.count == parts.count ? .text(texts.joined()) : Value(computedFrom: values)
        case .inoutArgument, .binding: return .unknown
        case .choice(let condition, let first, let second):
            let truth = value(of: condition, in: block).truth
            let start = age
            if truth.isSettled { return value(of: truth == .yes ? first : second, in: block) }
            return under(truth) {
                outcome(ofReplacing: value(of: first, in: block), with: value(of: second, in: block), age: start)
            }
        }
    }

    private func combine(_ left: Value, _ sign: String, _ operand: Expression, in block: Variables) -> Value {
        func right(if isNeeded: Truth = .yes) -> Value {
            isNeeded == .no ? .nothing : under(isNeeded) { value(of: operand, in: block) }
        }
        switch sign {
        case "+": return asList(left).adding(asList(right()))
        case "==": return Value(areEqual(left, right()))
        case "!=": return Value(areEqual(left, right()).negated)
        case "&&": return Value(.all([left.truth, right(if: left.truth).truth]))
        case "||": return Value(.any([left.truth, right(if: left.truth.negated).truth]))
        case "??":
            let isNil = left.equals(.nothing)
            guard isNil != .no else { return left }
            let fallback = right(if: isNil)
            let either = left.withoutNil?.or(fallback) ?? fallback
            return isNil == .unknown ? either.inDoubt : either
        default: return Value(computedFrom: [left, right()])
        }
    }
}
