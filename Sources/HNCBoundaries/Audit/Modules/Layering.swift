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
        let named = map.modules.each { id in layers.firstIndex { layer in layer.takes(map.modules[id]) } }
        self.named = named
        ofModules = map.modules.each { id in
            named[id] ?? layers.firstIndex { layer in layer.holds(Glob.parts(of: map.modules[id].folder + "/_")) }
        }
        ofFiles = map.files.each { id in layers.isEmpty ? nil : layer(of: map.files[id]) }
        if let app = layers.firstIndex(where: \.takesAppTargets) { placeAppTargets(in: app, namespaces: namespaces) }
    }

    private func layer(of file: ModuleFile) -> LayerID? {
        let byName = file.module.flatMap { module in named[module] }
        // An app is often one target with layers inside, so there the path counts first.
        if byName != nil, !isOfApp(file) { return byName }
        if let known = layers.firstIndex(where: { layer in layer.holds(file.source.parts) }) ?? byName { return known }
        let origin = file.module.map { module in map.modules[module].origin }
        if let guess = file.guess, origin != .tuist,
            let known = layers.firstIndex(where: { layer in layer.takes(guess) })
        {
            return known
        }
        return isOfApp(file) || origin == .xcode ? layers.firstIndex(where: \.takesAppFiles) : nil
    }

    private func isOfApp(_ file: ModuleFile) -> Bool {
        file.module.map { module in map.modules[module].isApp || map.modules[module].origin == .topFolder } ?? true
    }

    /// An app's target is the layer as a whole, unless it is split into layers. Then the layer is the files beside
    /// those, and any folder with its name or the target's.
    private mutating func placeAppTargets(in app: LayerID, namespaces: PerFile<Project.Namespace>) {
        let candidates = map.files.indices.filter { file in isOfApp(map.files[file]) }
        var splitFolders: [Project.Namespace: Set<String>] = [:]
        for file in candidates where ofFiles[file] != nil && ofFiles[file] != app {
            guard map.files[file].module.map({ module in map.modules[module].isTest }) != true else { continue }
            splitFolders[namespaces[file], default: []].formUnion(Paths.upwards(from: map.files[file].source.folder))
        }
        for file in candidates where ofFiles[file] == nil || ofFiles[file] == app {
            let split = splitFolders[namespaces[file]] ?? []
            let ownFolder = Paths.topmost(around: map.files[file].source.folder, outside: split)
            guard !split.isEmpty, let name = ownFolder.map(Paths.name) else {
                ofFiles[file] = app
                continue
            }
            let target = map.files[file].module.flatMap { module in map.modules[module].target }
            let isApp = name == target?.name || layers[app].modules.contains { glob in glob.matches(name: name) }
            ofFiles[file] = isApp || layers[app].holds(map.files[file].source.parts) ? app : nil
        }
    }
}
