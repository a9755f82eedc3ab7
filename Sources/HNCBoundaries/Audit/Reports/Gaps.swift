import Findings
import HNCSupport

/// What an audit did not check, so that no pass is taken for more than it is.
struct Gaps {
    private static let namesShown = 20

    private let audit: Audit
    private let reported: ReportedFiles
    /// Where the config no longer fits the tree.
    private let aboutConfig: [Finding]

    private var project: Project { audit.project }

    init(audit: Audit, reported: ReportedFiles) throws {
        self.audit = audit
        self.reported = reported
        let ofRules = audit.results.flatMap { result in
            result.outcome.aboutConfig.map { finding in
                var finding = finding
                finding.severity = result.rule.findingSeverity
                finding.message = "in the rule \"\(result.rule.name)\", \(finding.message)"
                return finding
            }
        }
        aboutConfig =
            try UnruledModules(audit: audit).errors(among: reported) + ofRules + StaleNames(audit: audit).findings()
    }

    var checks: [Check] {
        let errors = aboutConfig.filter(\.isError)
        return unreadModules + (errors.isEmpty ? [] : [Check("boundaries config", errors)])
    }

    var notices: [Finding] {
        let aboutFiles = unownedFiles + idleComments + uncheckedPaths + ambiguousNames
        guard reported.isWhole else { return aboutFiles }
        let inChecks = Set(project.unreadBuilds.paths)
        let unread = project.manifests.filter { !$0.isDamaged && !inChecks.contains($0.path) }
        return unread.compactMap(finding(about:)) + missingFiles + aboutFiles + foldersInNoLayer
            + UnruledModules(audit: audit).warnings(among: reported) + aboutConfig.filter { !$0.isError } + skippedRules
    }

    /// With a manifest that is damaged or unread, the modules themselves are in doubt.
    private var unreadModules: [Check] {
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
            guard !project.layers.allSatisfy(\.isUsers) else { return [] }
            let names = listed(project.layers.map(\.name), first: 12)
            return [Finding(.layersUnmatched, .warning, "no module or folder matches a layer (\(names))")]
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
            "in no layer, so a rule for a layer does not check them: \(listed(shallowFirst, first: Self.namesShown))"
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

    /// One note for all, since a large app has many.
    private var ambiguousNames: [Finding] {
        var seen: Set<String> = []
        let uses = audit.results.flatMap(\.outcome.ambiguous).filter { use in
            reported.holds(project.files[use.place.file].path) && seen.insert(use.name).inserted
        }
        guard !uses.isEmpty else { return [] }
        let places = uses.map { "\($0.name) (\(project.files[$0.place.file].path):\($0.position.line))" }
        return [
            Finding(.rulesAmbiguous, .note, "ambiguous without type checking, and so not judged: \(listed(places))")
        ]
    }

    private var skippedRules: [Finding] {
        var findings = audit.results.filter { $0.rule.author != .starter }.compactMap { result in
            result.outcome.skipReason.map { cause in
                Finding(
                    .rules.member("idle"), result.rule.isUsers ? .warning : .note,
                    "\(result.rule.name) compared nothing: \(cause)")
            }
        }
        if let last = findings.indices.last, findings.count == audit.results.count, project.layers.isEmpty {
            findings[last].add(
                "next", "for the folders of one target, run \(OwnCommand.line("boundaries init")), or choose a --preset"
            )
        }
        return findings
    }
}
