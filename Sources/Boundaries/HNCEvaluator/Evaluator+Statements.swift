extension Evaluator {
    /// One call of a function.
    package struct Frame {
        /// All that it may return.
        var result: Value?
        /// True if a statement that is an expression gives the result.
        var returnsImplicitly = false
    }

    package enum Flow { case onward, returned, continued, broke }

    func run(_ statements: [Statement], in block: Variables, frame: inout Frame) -> Flow {
        let outer = frame.returnsImplicitly
        defer { frame.returnsImplicitly = outer }
        frame.returnsImplicitly = outer && statements.count == 1
        for statement in statements {
            let flow = deeper { run(statement, in: block, frame: &frame) } ?? .returned
            if flow != .onward { return flow }
        }
        return .onward
    }

    private func run(_ statement: Statement, in block: Variables, frame: inout Frame) -> Flow {
        switch statement {
        case .declare(let names, let type, let expression, let isVariable):
            let initial = expression.map { expression in resolved(value(of: expression, in: block), as: type) }
            declare(names, isVariable ? initial.map(copy) : initial, type: type, in: block)
        case .assign(let target, let expression, let adds):
            assign(value(of: expression, in: block), to: target, adding: adds, in: block)
        case .expression(let expression):
            let value = value(of: expression, in: block)
            if frame.returnsImplicitly { frame.result = frame.result?.or(value) ?? value }
        case .return(let expression):
            let value = expression.map { expression in self.value(of: expression, in: block) } ?? .nothing
            frame.result = frame.result?.or(value) ?? value
            return .returned
        case .if(let conditions, let body, let otherwise):
            let inner = variables(inside: block)
            guard let holds = test(conditions, binding: inner) else {
                return runEach([body, otherwise], in: inner, frame: &frame)
            }
            return run(holds ? body : otherwise, in: holds ? inner : variables(inside: block), frame: &frame)
        case .guard(let conditions, let otherwise):
            guard let holds = test(conditions, binding: block) else {
                return runEach([otherwise, []], in: block, frame: &frame)
            }
            if !holds { return run(otherwise, in: block, frame: &frame) }
        case .for(let names, let sequence, let body):
            return loop(names, over: value(of: sequence, in: block), body, in: block, frame: &frame)
        case .switch(let subject, let arms):
            let flow = choose(among: arms, for: value(of: subject, in: block), in: block, frame: &frame)
            return flow == .broke ? .onward : flow
        case .sides(let sides):
            // What a side declares lives on after `#endif`.
            for side in sides { _ = inUnknownBranch { run(side, in: block, frame: &frame) } }
        case .continue: return .continued
        case .break: return .broke
        case .unread: hasLostTrack = true
        }
        return .onward
    }

    /// Runs bodies of which only one would run.
    private func runEach(_ bodies: [[Statement]], in block: Variables, frame: inout Frame) -> Flow {
        let flows = Set(
            bodies.map { body in inUnknownBranch { run(body, in: variables(inside: block), frame: &frame) } })
        return flows.count == 1 ? flows.first ?? .onward : .onward
    }

    private func loop(
        _ names: [String], over sequence: Value, _ body: [Statement], in block: Variables, frame: inout Frame
    ) -> Flow {
        for item in sequence.items {
            let inner = variables(inside: block)
            declare(names, item, in: inner)
            let flow = run(body, in: inner, frame: &frame)
            if flow == .returned { return flow }
            if flow == .broke { break }
        }
        return .onward
    }

    private func choose(among arms: [Statement.Arm], for subject: Value, in block: Variables, frame: inout Frame)
        -> Flow
    {
        let inner = variables(inside: block)
        var possible: [[Statement]] = []
        for arm in arms {
            let outcomes = arm.patterns.map { pattern in matches(subject, pattern, binding: inner) }
            guard outcomes.isEmpty || outcomes.contains(where: { outcome in outcome != false }) else { continue }
            possible.append(arm.body)
            if outcomes.isEmpty || outcomes.contains(true), !arm.hasCondition { break }
        }
        if possible.count == 1 { return run(possible[0], in: inner, frame: &frame) }
        return runEach(possible, in: inner, frame: &frame)
    }

    /// Nil if we cannot tell.
    private func test(_ conditions: [Statement.Condition], binding block: Variables) -> Bool? {
        var isCertain = true
        for condition in conditions {
            let holds: Bool?
            switch condition {
            case .test(let expression): holds = value(of: expression, in: block).truth
            case .match(let pattern, let subject):
                holds = matches(value(of: subject, in: block), pattern, binding: block)
            case .binding(let name, let expression):
                let value = value(of: expression, in: block)
                block.slots[name] = Variables.Slot(value: value, unknownBranchDepth: unknownBranchDepth)
                holds = value.isNothing.map { isNothing in !isNothing }
            }
            if holds == false { return false }
            if holds == nil { isCertain = false }
        }
        return isCertain ? true : nil
    }

    /// Nil if we cannot tell.
    private func matches(_ subject: Value, _ pattern: Expression, binding block: Variables) -> Bool? {
        let (caseName, bound): (String, [Expression.Argument])
        switch pattern {
        case .member(nil, let name): (caseName, bound) = (name, [])
        case .call(.member(nil, let name), let arguments, _): (caseName, bound) = (name, arguments)
        default: return subject.equals(value(of: pattern, in: block))
        }
        guard let record = subject.record, !record.isForeign else { return nil }
        guard record.name == caseName else { return false }
        var isCertain = true
        for (argument, field) in zip(bound, record.fields) {
            if case .name(let name) = argument.value {
                block.slots[name] = Variables.Slot(value: field.value, unknownBranchDepth: unknownBranchDepth)
            } else {
                isCertain = false
            }
        }
        return isCertain ? true : nil
    }

    func declare(_ names: [String], _ value: Value?, type: String? = nil, in block: Variables) {
        let parts = value?.record?.fields.map(\.value) ?? []
        for (position, name) in names.enumerated() {
            var part = names.count == 1 ? value : parts.dropFirst(position).first ?? .unknown
            // Another side of an `#if` has declared it.
            if unknownBranchDepth > 0, let earlier = block.slots[name]?.value { part = part.map(earlier.or) }
            block.slots[name] = Variables.Slot(value: part, type: type, unknownBranchDepth: unknownBranchDepth)
        }
    }

    /// A `var` is declared in order to change a struct, which must leave the original as it is.
    private func copy(_ value: Value) -> Value {
        guard let original = value.record else { return value }
        let copy = record(original.name, of: original.type, original.fields)
        (copy.isForeign, copy.position) = (original.isForeign, original.position)
        return .record(copy)
    }

    func assign(_ new: Value, to target: Expression, adding: Bool, in block: Variables) {
        func combined(with old: Value?, madeAt level: Int) -> Value {
            guard let old else { return new }
            guard adding else { return unknownBranchDepth > level ? old.or(new) : new }
            if old.text != nil { return unknownBranchDepth > level ? .unknown : Value(old, "+", new) }
            return spend(old.items.count / 16) ? .flat([old, new]) : .unknown
        }
        switch target {
        case .name("self"):
            guard let own = block["self"]?.record, let other = resolved(new, as: block.owner).record else { break }
            (own.name, own.fields) = (other.name, other.fields)
        case .name(let name):
            guard let holder = block.holder(of: name), var slot = holder.slots[name] else {
                return assign(new, to: .member(of: .name("self"), name), adding: adding, in: block)
            }
            slot.value = resolved(combined(with: slot.value, madeAt: slot.unknownBranchDepth), as: slot.type)
            holder.slots[name] = slot
        case .member(let base?, let name):
            for item in value(of: base, in: block).items {
                if let record = resolved(item).record {
                    let old = record[name] ?? (adding ? member(name, of: .record(record)) : nil)
                    record[name] = combined(with: old, madeAt: record.unknownBranchDepth)
                } else if Self.declaringFields.contains(name) {
                    hasLostTrack = true
                }
            }
        case .element(let base, _): assign(.list([.unknown]), to: base, adding: true, in: block)
        default: break
        }
    }
}
