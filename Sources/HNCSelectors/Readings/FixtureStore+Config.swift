import HNCContracts
import HNCSupport

extension FixtureStore {
    /// The folders and the reading that a config states. Its other keys are not looked at.
    package init(config: JSON, folder: String) throws {
        let settings = try Settings(config, keys: nil)
        self.init(
            fixtures: Paths.join(folder, try settings.string("fixtures") ?? "Fixtures"),
            snapshots: Paths.join(folder, try settings.string("snapshots") ?? "Snapshots"),
            reading: try ProjectReading(compilingBy: SelectorReading.init).replaced(by: config["reading"]))
    }
}
