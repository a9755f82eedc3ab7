extension Evaluator {
    /// Gives the new value from the old one, and from the age of the variable or the object that holds it.
    private typealias Edit = (_ old: Value?, _ age: Int) -> Value

    /// Several names take a tuple apart.
    func declare(_ names: [String], _ value: Value?, type: String? = nil, isConstant: Bool, in block: Variables) {
        let parts = value?.record?.fields.map(\.value) ?? []
        for (position, name) in names.enumerated() {
            var part =
                names.count == 1 ? value : parts.dropFirst(position).first ?? Value(computedFrom: [value ?? .unknown])
            // Another side of an `#if` has declared it.
            if let earlier = block.slots[name]?.value { part = part.map(earlier.or) }
            block.slots[name] = Variables.Slot(value: part, type: type, isConstant: isConstant && part != nil, age: age)
        }
    }

    func assign(to place: Place, _ make: (_ old: Value) -> Value) {
        change(place.expression, in: place.block) { old, age in
            outcome(ofReplacing: old, with: limited(make(old ?? .nothing)), age: age)
        }
    }

    /// Where a type keeps its stored static properties. A helper's globals are those of the type without a name.
    func storage(of type: String) -> Record {
        let storage = statics[type] ?? Record(name: type, type: type, fields: [], isObject: true, age: 0)
        statics[type] = storage
        return storage
    }

    private func change(_ target: Expression, in block: Variables, _ edit: Edit) {
        switch target {
        case .name(let name): change(variable: name, in: block, edit)
        case .member(let base?, let name): change(member: name, of: base, in: block, edit)
        case .element(let base, let key):
            let key = value(of: key, in: block)
            change(base, in: block) { list, age in
                (list ?? .unknown).mappingAlternatives { list in changing(list, at: key) { edit($0, age) } }
            }
        case .tuple(let parts): for part in parts { markUnknown(Place(part.value, in: block)) }
        default: break
        }
    }

    private func change(variable name: String, in block: Variables, _ edit: Edit) {
        if let holder = holder(of: name, in: block) {
            guard let slot = holder.slots[name], !slot.isConstant else { return }
            let new = resolved(edit(slot.value, slot.age), as: slot.type)
            holder.slots[name]?.value = new
        } else if let owner = block.owner, !declarations.members(named: name, of: owner, isStatic: true).isEmpty {
            change(member: name, of: .constant(.type(owner)), in: block, edit)
        } else if !declarations.globals(named: name).isEmpty, block["self"].flatMap(\.record)?[name] == nil {
            change(member: name, of: .constant(.type("")), in: block, edit)
        } else if block["self"] != nil, name != "_" {
            change(member: name, of: .name("self"), in: block, edit)
        }
    }

    private func change(member name: String, of base: Expression, in block: Variables, _ edit: Edit) {
        // A setter may do anything.
        if declarations.hasSetter(name) { return fail() }
        let owners = resolved(value(of: base, in: block)).alternatives
        var isValue = false
        for owner in owners {
            guard let object = object(for: owner) else {
                if owner.isUnknown { markFieldsUnknown(named: [name]) }
                isValue = true
                continue
            }
            let new = under(owners.count > 1 ? .varying : .yes) { edit(member(name, of: owner), object.age) }
            object[name] = resolved(new, as: isPackage ? Self.packageFieldTypes[name] : nil)
        }
        guard isValue else { return }
        change(base, in: block) { old, age in
            resolved(old ?? .unknown).mappingAlternatives { owner in
                guard let original = owner.record, !original.isObject else { return owner }
                let copy = record(original.name, of: original.type, original.fields)
                copy.isForeign = original.isForeign
                copy.position = original.position
                copy[name] = edit(member(name, of: owner), age)
                return .record(copy)
            }
        }
    }

    private func object(for value: Value) -> Record? {
        if case .type(let type) = value { return storage(of: type) }
        return value.record?.isObject == true ? value.record : nil
    }

    private func changing(_ list: Value, at key: Value, _ edit: (Value) -> Value) -> Value {
        guard var items = list.items, !items.isEmpty, !list.isDictionary else { return list.or(.unknown) }
        if case .number(let position) = key, items.prefix(while: \.isOneItem).indices.contains(position) {
            items[position] = edit(items[position])
            return .list(items)
        }
        return .list(
            items.map { item in
                guard case .perhaps(let inner) = item else { return under(.unknown) { edit(item) } }
                return .perhaps(under(.unknown) { edit(inner) })
            })
    }
}
