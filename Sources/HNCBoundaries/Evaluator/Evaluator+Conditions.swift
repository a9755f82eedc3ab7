extension Evaluator {
    func test(_ conditions: [Statement.Condition], binding block: Variables) -> Truth {
        conditions.reduce(.yes) { earlier, condition in
            earlier == .no ? .no : .all([earlier, under(earlier) { test(condition, binding: block) }])
        }
    }

    func matches(_ subject: Value, _ pattern: Expression, binding block: Variables) -> Truth {
        switch pattern {
        case .binding(let name):
            bind(name, to: subject, in: block)
            return .yes
        case .name("_"): return .yes
        case .member(nil, "none") where subject.record?.name != "none": return subject.equals(.nothing)
        case .member(nil, let name): return matches(subject, case: name, [], binding: block)
        case .call(.member(nil, let name), let parts, _): return matches(subject, case: name, parts, binding: block)
        default: return subject.equals(resolved(value(of: pattern, in: block)))
        }
    }

    private func matches(_ subject: Value, case name: String, _ parts: [Expression.Argument], binding block: Variables)
        -> Truth
    {
        guard let record = subject.record, !record.isForeign, name != "some",
            parts.isEmpty || record.name != name || parts.count == record.fields.count
        else {
            for part in parts { _ = matches(Value(computedFrom: [subject]), part.value, binding: block) }
            guard parts.isEmpty else { return Value(computedFrom: [subject]).truth }
            return subject.equals(resolved(.record(self.record(name, of: nil))))
        }
        guard record.name == name else { return .no }
        return .all(zip(parts, record.fields).map { part, field in matches(field.value, part.value, binding: block) })
    }

    private func test(_ condition: Statement.Condition, binding block: Variables) -> Truth {
        switch condition {
        case .test(let expression): return value(of: expression, in: block).truth
        case .match(let pattern, let subject):
            return matches(resolved(value(of: subject, in: block)), pattern, binding: block)
        case .binding(let name, let expression):
            let value = value(of: expression, in: block)
            bind(name, to: value.withoutNil ?? .nothing, in: block)
            return value.equals(.nothing).negated
        }
    }

    private func bind(_ name: String, to value: Value, in block: Variables) {
        block.slots[name] = Variables.Slot(value: value, isConstant: false, age: age)
    }
}
