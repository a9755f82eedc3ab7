import Findings
import HNCSupport

/// What an audit did not check, so that no pass is taken for more than it is.
struct Gaps {
    private static let namesShown = 20

    let audit: Audit
    let reported: ReportedFiles

    private var project: Project { audit.project }

    /// With a manifest that is damaged or unread, the modules themselves are in doubt.
    var checks: [Check] {
        let unread = project.unreadBuilds
        var findings = (project.manifests.filter(\.isDamaged) + unread.manifests).compactMap(finding(about:))
        findings += Dictionary(grouping: unread.buildFiles, by: \.system).sorted { $0.key < $1.key }
            .map { system, files in
                let others = files.count > 1 ? " and in \(counted(files.count - 1, "other file"))" : ""
                let message = "\(system) defines modules here\(others), and its files are not read"
                return project.finding(.modules.member("unread"), .warning, at: files[0].path, nil, message)
            }
        if let last = findings.indices.last,
            let modules = unread.proposal.flatMap({ try? JSON.text($0, pretty: false) })
        {
            if unread.manifests.contains(where: { $0.origin == .package }) {
                findings[last].add("next", "add --evaluate-manifests")
            }
            findings[last].add("map", "check these names and folders, and put them in the config's \"boundaries\"")
            findings[last].add("config", "\"modules\": \(modules)")
        }
        return findings.isEmpty ? [] : [Check("boundaries modules", findings, isInconclusive: true)]
    }

    func notices() throws -> [Finding] {
        let aboutFiles = unownedFiles + idleComments + uncheckedPaths
        guard reported.isWhole else { return aboutFiles }
        let inChecks = Set(project.unreadBuilds.paths)
        let unread = project.manifests.filter { !$0.isDamaged && !inChecks.contains($0.path) }
        return unread.compactMap(finding(about:)) + missingFiles + aboutFiles + foldersInNoLayer
            + modulesWithoutRule + (try misspellings())
            + skippedRules
    }

    private func finding(about manifest: Manifest) -> Finding? {
        manifest.gap.map { gap in project.finding(.modules.member("unread"), .warning, at: manifest.path, nil, gap) }
    }

    /// The files that projects compile and that are not there, as generated ones often are not.
    private var missingFiles: [Finding] {
        project.map.missing.sorted { $0.key < $1.key }.map { manifest, paths in
            let message = "it compiles files that are not here: \(listed(paths.sorted()))"
            return project.finding(.modules.member("missing"), .note, at: manifest, nil, message)
        }
    }

    /// One for a folder that has only such files, so that an example or a template does not fill the report.
    private var unownedFiles: [Finding] {
        let unowned = project.files.filter { $0.module == nil && reported.holds($0.path) }
        guard !unowned.isEmpty else { return [] }
        let owned = Paths.folders(holding: project.files.filter { $0.module != nil }.map(\.source.folder))
        let groups = Dictionary(grouping: unowned) { file in
            Paths.topmost(around: file.source.folder, outside: owned) ?? file.path
        }
        return groups.sorted { $0.key < $1.key }.map { folder, files in
            let others =
                files.count > 1 ? ", or \(counted(files.count - 1, "other")) in \(folder.isEmpty ? "." : folder)" : ""
            return project.finding(
                .modules.member("unowned"), .warning, at: files[0].path, SourcePosition(),
                "no module owns this file\(others)")
        }
    }

    private var idleComments: [Finding] {
        audit.allowances.idle.filter { reported.holds($0.path) }.map { idle in
            project.finding(.allow.member("unused"), .warning, at: idle.path, idle.position, idle.message)
        }
    }

    private var uncheckedPaths: [Finding] {
        guard !reported.unchecked.isEmpty else { return [] }
        let names = listed(reported.unchecked, first: Self.namesShown)
        return [Finding(.modules.member("skipped"), .note, "excluded, or no Swift files of the tree: \(names)")]
    }

    private var foldersInNoLayer: [Finding] {
        guard !project.layers.isEmpty else { return [] }
        let files = project.files.indices.filter { !project.isTest($0) }
        let placed = files.filter { project.fileLayers[$0] != nil }
        let isAnyMatched = placed.contains { file in
            project.fileLayers[file].map { layer in
                !project.layers[layer].takesAppFiles && !project.layers[layer].takesAppTargets
            } ?? false
        }
        guard isAnyMatched else {
            let names = listed(project.layers.map(\.name), first: 12)
            return [Finding(.layers.member("unmatched"), .warning, "no module or folder matches a layer (\(names))")]
        }
        let layered = Paths.folders(holding: placed.map { project.files[$0].source.folder })
        let outside = Set(
            files.filter { project.fileLayers[$0] == nil }.map { project.files[$0].source.folder })
        let tops = Set(outside.compactMap { Paths.topmost(around: $0, outside: layered) })
        guard !tops.isEmpty, audit.results.contains(where: Self.restsOnLayers) else { return [] }
        let shallowFirst = tops.sorted { left, right in
            (Glob.parts(of: left).count, left) < (Glob.parts(of: right).count, right)
        }
        let message =
            "in no layer, so no rule about layers checks them: \(listed(shallowFirst, first: Self.namesShown))"
        return [
            Finding(
                .layers.member("unplaced"), .warning, message,
                details: [.init("next", "add them to a layer's \"files\", or to \"exclude\"")])
        ]
    }

    /// Where layers only mark a few files, as in "views", the others lack nothing.
    private static func restsOnLayers(_ result: Audit.Result) -> Bool {
        let namesLayer = result.rule.from.entries.contains { entry in if case .layer = entry { true } else { false } }
        return result.rule.kind is OrderedLayers || (namesLayer && result.rule.kind.judgesImports)
    }

    /// `init` writes one rule for each module, so one that is added later has none.
    private var modulesWithoutRule: [Finding] {
        let ruling = audit.results.filter { $0.rule.kind.judgesImports && !$0.rule.from.isEverything }
        let listsImports = ruling.contains { $0.rule.isUsers && $0.rule.kind is Allow }
        guard project.layers.isEmpty, listsImports,
            !audit.results.contains(where: { $0.rule.kind is OrderedLayers })
        else { return [] }
        let ruled = Set(ruling.flatMap(\.scope.modules))
        let all = Set(project.files.compactMap(\.module)).filter { !project.modules[$0].isTest }
        let names = all.subtracting(ruled).map { project.modules[$0].name }.sorted()
        guard !names.isEmpty else { return [] }
        let message = "no rule says what these modules may import: \(listed(names, first: Self.namesShown))"
        return [Finding(.modules.member("unruled"), .warning, message)]
    }

    private func misspellings() throws -> [Finding] {
        try audit.results.flatMap { result -> [Finding] in
            let rule = result.rule
            func finding(_ name: String, _ remark: String) -> Finding {
                Finding(
                    .rules.member("name"), .warning,
                    "the rule \"\(rule.name)\" names \"\(name)\", which matches nothing here\(remark)")
            }
            guard rule.isUsers else { return [] }
            let ordered = rule.kind is OrderedLayers ? rule.kind.references : []
            // These must be in the tree. The others may name a framework.
            let required =
                try result.scope.from.unmatched
                + ordered.flatMap { try SelectedCode($0, in: project).unmatched }
            let names =
                required
                + (rule.kind.references + [rule.except]).flatMap(\.moduleNames).filter { name in
                    !required.contains(name)
                }
            return names.compactMap { name in
                guard let meant = project.spelling(of: name),
                    !project.files.contains(where: { $0.guess?.name == name })
                else {
                    return required.contains(name) && !project.tree.importedNames.contains(name)
                        ? finding(name, "") : nil
                }
                return finding(name, "; did you mean \"\(meant)\"?")
            }
        }
    }

    private var skippedRules: [Finding] {
        var findings = audit.results.compactMap { result in
            result.outcome.skipReason.map { cause in
                Finding(
                    .rules.member("idle"), result.rule.isUsers ? .warning : .note,
                    "\(result.rule.name) compared nothing: \(cause)")
            }
        }
        if let last = findings.indices.last, findings.count == audit.results.count, project.layers.isEmpty {
            findings[last].add("next", "for layers inside one target, choose a --preset")
        }
        return findings
    }
}
