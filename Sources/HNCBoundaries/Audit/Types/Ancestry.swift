import HNCSupport

/// All that a type inherits from or conforms to, also through other types and its extensions.
struct Ancestry {
    struct Ancestor {
        /// As it is written, such as `Relux.UI.View`.
        let path: String
        /// The last part of that.
        let name: String
        /// Nil for a type from outside the tree.
        let type: TypeID?

        /// A pattern with a dot must match the qualified name.
        func matches(_ glob: Glob) -> Bool {
            glob.matches(name: name) || (path.utf8.count > name.utf8.count && glob.matches(name: path))
        }
    }

    /// No real type has more, and it keeps a long chain of subclasses from costing its square.
    fileprivate static let limit = 200

    var ancestors: [Ancestor] = []

    func contains(_ name: String) -> Bool { ancestors.contains { $0.name == name } }
}

extension TypeIndex {
    func ancestry(of start: TypeID) -> Ancestry {
        if let known = ancestries[start] { return known }
        var found = Ancestry()
        var pending = supertypes(of: start)[...]
        while let ancestor = pending.popFirst(), found.ancestors.count < Ancestry.limit {
            guard ancestor.type != start, !found.ancestors.contains(where: { $0.path == ancestor.path })
            else {
                continue
            }
            found.ancestors.append(ancestor)
            if let type = ancestor.type {
                pending += supertypes(of: type)
            } else {
                pending += Frameworks.supertypes[ancestor.name, default: []].map { name in
                    Ancestry.Ancestor(path: name, name: name, type: nil)
                }
            }
        }
        ancestries[start] = found
        return found
    }

    /// It also knows what the compiler infers of `Sendable`.
    func conforms(_ type: TypeID, to glob: Glob) -> Bool {
        if glob.description == "Sendable" { return isSendable(type) }
        if glob.description.utf8.starts(with: TypeGroup.prefix.utf8) {
            let members = groups[String(glob.description.dropFirst(TypeGroup.prefix.count))]
            return ancestry(of: type).ancestors.contains { ancestor in
                ancestor.type.flatMap { members?[$0] } ?? false
            }
        }
        return ancestry(of: type).ancestors.contains { $0.matches(glob) }
    }

    /// It also knows what the compiler infers of `@MainActor`.
    func has(_ attribute: Glob, _ type: TypeID) -> Bool {
        self[type].modifiers.contains(where: attribute.matches(name:))
            || (attribute.description == "MainActor" && isMainActor(type))
    }

    private func supertypes(of type: TypeID) -> [Ancestry.Ancestor] {
        parts(of: type).flatMap { part -> [Ancestry.Ancestor] in
            guard let index = part.declaration else { return [] }
            let declaration = outlines[part.file].declarations[index]
            return declaration.supertypes.map { path in
                let name = path.utf8.lastIndex(of: UInt8(ascii: ".")).map { String(path[$0...].dropFirst()) }
                let place = CodeLocation(file: part.file, declaration: declaration.parent)
                return Ancestry.Ancestor(path: path, name: name ?? path, type: self.type(named: path, at: place))
            }
        }
    }

    private func isMainActor(_ type: TypeID) -> Bool {
        let declaration = self[type]
        if declaration.modifiers.contains("MainActor") { return true }
        if declaration.modifiers.contains("nonisolated") || declaration.kind == .actor { return false }
        if project.module(of: types[type].file)?.target?.isMainActor == true { return true }
        return ancestry(of: type).ancestors.contains { ancestor in
            guard let known = ancestor.type else { return Frameworks.mainActorTypes.contains(ancestor.name) }
            return self[known].modifiers.contains("MainActor")
        }
    }

    /// A struct or an enum that is not public is `Sendable` unless it stores what is not.
    private func isSendable(_ start: TypeID) -> Bool {
        var seen: Set<TypeID> = [start]
        var pending: [TypeID] = [start]
        while let type = pending.popLast(), seen.count < Ancestry.limit {
            let declaration = self[type]
            if declaration.kind == .actor || ancestry(of: type).contains("Sendable") || isMainActor(type) { continue }
            if declaration.kind == .typealias || declaration.kind == .namespace { continue }
            let isHidden = declaration.modifiers.contains("frozen") || !declaration.modifiers.contains("public")
            guard declaration.kind == .struct || declaration.kind == .enum, isHidden else { return false }
            let place = CodeLocation(file: types[type].file, declaration: types[type].index)
            for property in declaration.properties where !property.modifiers.contains("static") {
                if property.shape == .function { return false }
                let held = property.types.compactMap { self.type(named: $0, at: place) }
                pending += held.filter { seen.insert($0).inserted }
            }
        }
        return true
    }
}
