extension Evaluator {
    enum Flow { case onward, returned, continued, broke }

    /// One call of a function.
    struct Frame {
        /// How many conditions had been opened when it began.
        let age: Int
        /// True if a statement that is an expression gives the result.
        var returnsImplicitly = false
        /// All that it may return.
        var result: Value?
        /// The ways out that may have been taken. What they would skip runs under their conditions.
        fileprivate(set) var exits: [(flow: Flow, truth: Truth)] = []

        /// The end of a loop or a `switch`, where one way out leads.
        fileprivate mutating func arrive(_ flow: Flow, endingEach ended: Flow, since count: Int) -> Flow {
            exits = exits.prefix(count) + exits.dropFirst(count).filter { $0.flow != ended }
            return flow == ended ? .onward : flow
        }
    }

    private typealias Branch = (body: [Statement], block: Variables)

    func run(_ statements: [Statement], in block: Variables, frame: inout Frame) -> Flow {
        let outer = frame.returnsImplicitly
        defer { frame.returnsImplicitly = outer }
        frame.returnsImplicitly = outer && statements.count == 1
        return runInOrder(statements, frame: &frame) { statement, frame in
            deeper { run(statement, in: block, frame: &frame) } ?? .returned
        }
    }

    private func runInOrder<Step>(_ steps: [Step], frame: inout Frame, _ run: (Step, inout Frame) -> Flow) -> Flow {
        under(.yes) {
            let first = frame.exits.count
            for step in steps {
                let known = frame.exits.count
                let flow = run(step, &frame)
                for exit in frame.exits.dropFirst(known) { open(exit.truth) }
                guard flow != .onward else { continue }
                let others = frame.exits.dropFirst(first).filter { $0.flow != flow }
                guard !others.isEmpty else { return flow }
                frame.exits.append((flow, .all(others.map(\.truth))))
                break
            }
            return .onward
        }
    }

    private func run(_ statement: Statement, in block: Variables, frame: inout Frame) -> Flow {
        switch statement {
        case .declare(let names, let type, let expression, let isVariable):
            let initial = expression.map { resolved(value(of: $0, in: block), as: type) }
            declare(names, initial, type: type, isConstant: !isVariable, in: block)
        case .assign(let target, let expression, let adds):
            let new = value(of: expression, in: block)
            assign(to: Place(target, in: block)) { adds ? $0.adding(asList(new)) : new }
        case .expression(let expression):
            let value = value(of: expression, in: block)
            if frame.returnsImplicitly {
                frame.result = outcome(ofReplacing: frame.result, with: value, age: frame.age)
            }
        case .return(let expression):
            let value = expression.map { self.value(of: $0, in: block) } ?? .nothing
            frame.result = outcome(ofReplacing: frame.result, with: value, age: frame.age)
            return .returned
        case .if(let conditions, let body, let otherwise):
            let inner = variables(inside: block)
            return run((body, inner), if: test(conditions, binding: inner), else: (otherwise, block), frame: &frame)
        case .guard(let conditions, let otherwise):
            return run(([], block), if: test(conditions, binding: block), else: (otherwise, block), frame: &frame)
        case .for(let names, let sequence, let body):
            return loop(names, over: value(of: sequence, in: block), body, in: block, frame: &frame)
        case .switch(let subject, let arms):
            let known = frame.exits.count
            let flow = choose(among: arms, for: resolved(value(of: subject, in: block)), in: block, frame: &frame)
            return frame.arrive(flow, endingEach: .broke, since: known)
        case .sides(let sides):
            // What a side declares lives on after `#endif`.
            let flows = sides.map { side in
                under(sides.count > 1 ? .varying : .yes) { run(side, in: block, frame: &frame) }
            }
            return join(flows, under: .varying, frame: &frame)
        case .continue: return .continued
        case .break: return .broke
        case .unread(let names): runUnread(naming: names, in: block)
        }
        return .onward
    }

    private func run(_ first: Branch, if truth: Truth, else second: Branch, frame: inout Frame) -> Flow {
        let possible = (truth == .no ? [] : [first]) + (truth == .yes ? [] : [second])
        return run(oneOf: possible, under: truth, frame: &frame)
    }

    private func run(oneOf branches: [Branch], under truth: Truth, frame: inout Frame) -> Flow {
        let flows = branches.map { body, block in
            body.isEmpty ? .onward : under(truth) { run(body, in: variables(inside: block), frame: &frame) }
        }
        return join(flows, under: truth, frame: &frame)
    }

    private func join(_ flows: [Flow], under truth: Truth, frame: inout Frame) -> Flow {
        if let first = flows.first, Set(flows).count == 1 { return first }
        frame.exits += flows.filter { $0 != .onward }.map { ($0, truth) }
        return .onward
    }

    private func loop(
        _ names: [String], over sequence: Value, _ body: [Statement], in block: Variables, frame: inout Frame
    ) -> Flow {
        let known = frame.exits.count
        let flow = runInOrder(sequence.visits, frame: &frame) { visit, frame in
            guard spend() else { return .returned }
            let inner = variables(inside: block)
            let known = frame.exits.count
            declare(names, visit.item, isConstant: true, in: inner)
            let flow = run((body, inner), if: visit.happens, else: ([], inner), frame: &frame)
            return frame.arrive(flow, endingEach: .continued, since: known)
        }
        return frame.arrive(flow, endingEach: .broke, since: known)
    }

    private func choose(among arms: [Statement.Arm], for subject: Value, in block: Variables, frame: inout Frame)
        -> Flow
    {
        var possible: [Branch] = []
        var truths: [Truth] = []
        for arm in arms where truths.last != .yes {
            let inner = variables(inside: block)
            var fits = Truth.any(arm.patterns.map { matches(subject, $0, binding: inner) })
            if fits != .no, let condition = arm.condition {
                fits = .all([fits, value(of: condition, in: inner).truth])
            }
            guard fits != .no else { continue }
            possible.append((arm.body, inner))
            truths.append(fits)
        }
        // The compiler makes sure that one arm fits.
        if possible.isEmpty { fail() }
        return run(oneOf: possible, under: .all(truths), frame: &frame)
    }
}
