import HNCSupport

/// Which layer each module and each file is in.
struct Layering {
    let ofModules: PerModule<LayerID?>
    private(set) var ofFiles = PerFile<LayerID?>()
    private let layers: Layers
    private let map: ModuleMap
    private let named: PerModule<LayerID?>

    init(_ layers: Layers, map: ModuleMap, namespaces: PerFile<Project.Namespace>) {
        self.layers = layers
        self.map = map
        let named = map.modules.each { id in layers.firstIndex { $0.takes(map.modules[id]) } }
        self.named = named
        ofModules = map.modules.each { id in
            named[id] ?? layers.firstIndex { $0.holds(Glob.parts(of: map.modules[id].folder + "/_")) }
        }
        ofFiles = map.files.each { layers.isEmpty ? nil : layer(of: map.files[$0]) }
        if let app = layers.firstIndex(where: \.takesAppTargets) { placeAppTargets(in: app, namespaces: namespaces) }
    }

    private func layer(of file: ModuleFile) -> LayerID? {
        let byName = file.module.flatMap { named[$0] }
        // An app is often one target with layers inside, so there the path counts first.
        if byName != nil, !isOfApp(file) { return byName }
        if let known = layers.firstIndex(where: { $0.holds(file.source.parts) }) ?? byName { return known }
        let origin = file.module.map { map.modules[$0].origin }
        if let guess = file.guess, origin != .tuist,
            let known = layers.firstIndex(where: { $0.takes(guess) })
        {
            return known
        }
        return isOfApp(file) || origin == .xcode ? layers.firstIndex(where: \.takesAppFiles) : nil
    }

    private func isOfApp(_ file: ModuleFile) -> Bool {
        file.module.map { map.modules[$0].isApp || map.modules[$0].origin == .topFolder } ?? true
    }

    /// An app's target is the layer as a whole, unless it is split into layers. Then the layer is the files beside
    /// those, and any folder with its name or the target's.
    private mutating func placeAppTargets(in app: LayerID, namespaces: PerFile<Project.Namespace>) {
        let candidates = map.files.indices.filter { isOfApp(map.files[$0]) }
        var splitFolders: [Project.Namespace: Set<String>] = [:]
        for file in candidates where ofFiles[file] != nil && ofFiles[file] != app {
            guard map.files[file].module.map({ map.modules[$0].isTest }) != true else { continue }
            splitFolders[namespaces[file], default: []].formUnion(Paths.upwards(from: map.files[file].source.folder))
        }
        for file in candidates where ofFiles[file] == nil || ofFiles[file] == app {
            let split = splitFolders[namespaces[file]] ?? []
            let ownFolder = Paths.topmost(around: map.files[file].source.folder, outside: split)
            guard !split.isEmpty, let name = ownFolder.map(Paths.name) else {
                ofFiles[file] = app
                continue
            }
            let target = map.files[file].module.flatMap { map.modules[$0].target }
            let isApp = name == target?.name || layers[app].modules.contains { $0.matches(name: name) }
            ofFiles[file] = isApp || layers[app].holds(map.files[file].source.parts) ? app : nil
        }
    }
}
