import HNCSupport

/// One tab of a browser that has a user's script installed.
final class Tab {
    /// That the browser does not load the script.
    private struct Refusal: Error { let words: String }

    /// How many rounds of waiting a page gets, each of which lasts for up to about a second.
    private static let roundLimit = 6
    private static let secondsToInstall = 60.0

    private let tools: DevTools
    private let script: PageScript
    private let timeout: Double
    private var session = ""
    private var workerSession: String?
    private var frame = ""
    private var extensionID = ""
    private var events = PageEvents()
    /// What `chrome.storage` held after the installation. Each page starts from it.
    private var storage: JSON = [:]

    /// - Parameters:
    ///   - script: What to install.
    ///   - enclosure: Where the browser runs.
    ///   - timeout: The seconds for each page.
    ///   - answer: Serves the site.
    ///   - work: Is lent the tab.
    /// - Returns: What `work` does.
    /// - Throws: `InputError` if there is no browser or it refuses the script, and `BrowserError` if it stops answering.
    static func with<Output>(
        _ script: PageScript, in enclosure: Enclosure, timeout: Double,
        answering answer: @escaping @Sendable (Request) -> Response, _ work: (Tab) throws -> Output
    ) throws -> Output {
        let browser = try Chromium()
        let folder = enclosure.scratch + "/extension"
        try script.install(in: folder)
        do {
            return try browser.run(in: enclosure, answering: answer) { tools in
                defer { tools.onEvent = { _, _, _ in } }
                let tab = Tab(tools, for: script, timeout: timeout)
                try tab.start(in: folder)
                return try work(tab)
            }
        } catch let refusal as Refusal {
            guard let smaller = script.withoutKeys(blamedIn: refusal.words) else {
                throw InputError(file: script.path, "the browser does not load it: \(refusal.words)")
            }
            return try with(smaller, in: enclosure, timeout: timeout, answering: answer, work)
        }
    }

    private init(_ tools: DevTools, for script: PageScript, timeout: Double) {
        self.script = script
        self.tools = tools
        self.timeout = timeout
        tools.onEvent = hear
    }

    /// Opens a page afresh, and waits until the script has been quiet for so many seconds.
    /// - Parameters:
    ///   - address: The page.
    ///   - user: Who is signed in.
    ///   - html: What the site serves there, with which the page is compared in the end.
    ///   - patience: The seconds.
    ///   - seed: Of `Math.random`.
    /// - Returns: What the script did.
    /// - Throws: `BrowserError` if the page does not load or answer in time.
    func visit(_ address: String, as user: String?, html: String, patience: Double, seed: Int) throws -> Trace {
        tools.deadline = Platform.steadySeconds + timeout
        // A window keeps its name from one page to the next.
        try tools.call("Runtime.evaluate", ["expression": .string("window.name = \(seed)")], in: session)
        try open(address, as: user, patience: patience)
        let styles = script.stylesheets.filter { $0.pages.match(address) }.map { JSON.string($0.text) }
        let reports = try events.worlds.enumerated().map { position, world in
            try showVariablesOfHandlers(in: world)
            return try ask("report", [.string(html), .bool(position == 0), .array(styles), storage], in: world)
        }
        var trace = try Trace(reports: reports)
        trace.exceptions = events.exceptions
        trace.unreachableHosts = events.unreachableHosts
        trace.lacksWorker = script.hasBackground && workerSession == nil
        return trace
    }

    /// What code runs while `work` opens a page.
    func coverage(of work: () throws -> Void) throws -> CodeCoverage {
        tools.deadline = Platform.steadySeconds + timeout
        try tools.call("Profiler.enable", in: session)
        try tools.call(
            "Profiler.startPreciseCoverage", ["callCount": .bool(true), "detailed": .bool(true)], in: session)
        try work()
        let coverage = CodeCoverage(try tools.call("Profiler.takePreciseCoverage", in: session))
        try tools.call("Profiler.disable", in: session)
        return coverage
    }

    /// A JPEG of the page's top, in Base64. It shows no secret that the script has written there.
    func screenshot() throws -> String {
        if let world = events.worlds.first {
            let texts = try ask("shownTexts", [], in: world).array ?? []
            _ = try ask(
                "replaceShownTexts", [.array(texts.map { .string(Secrets.masking(quote: $0.string ?? "")) })], in: world
            )
        }
        return try tools.call("Page.captureScreenshot", ["format": "jpeg", "quality": JSON(80)], in: session)["data"]?
            .string
            ?? ""
    }

    private func start(in folder: String) throws {
        tools.deadline = Platform.steadySeconds + max(timeout, Self.secondsToInstall)
        do {
            extensionID = try tools.call("Extensions.loadUnpacked", ["path": .string(folder)])["id"]?.string ?? ""
        } catch let refusal as BrowserError {
            throw Refusal(words: refusal.description)
        }
        frame = try tools.call("Target.createTarget", ["url": "about:blank"])["targetId"]?.string ?? ""
        let attached = try tools.call("Target.attachToTarget", ["targetId": .string(frame), "flatten": .bool(true)])
        session = attached["sessionId"]?.string ?? ""
        for domain in ["Page", "Runtime", "Network", "Log"] { try tools.call("\(domain).enable", in: session) }
        let size: JSON = [
            "width": JSON(900), "height": JSON(560), "deviceScaleFactor": JSON(1), "mobile": .bool(false),
        ]
        try tools.call("Emulation.setDeviceMetricsOverride", size, in: session)
        guard script.hasBackground else { return }
        // Its background script may store defaults, and may open a tab of its own.
        try open(PageScript.origin + "/robots.txt", as: nil, patience: 1)
        if let world = events.worlds.dropFirst().first { storage = try ask("stored", [], in: world) }
        try tools.call("Page.bringToFront", in: session)
        try listenToWorker()
    }

    private func listenToWorker() throws {
        let worker = try tools.call("Target.getTargets")["targetInfos"]?.array?.first { target in
            target["type"] == "service_worker" && target["url"]?.string?.contains(literal: extensionID) == true
        }
        // One that threw as it started is gone.
        guard let id = worker?["targetId"],
            let attached = try? tools.call("Target.attachToTarget", ["targetId": id, "flatten": .bool(true)])
        else { return }
        workerSession = attached["sessionId"]?.string
        for domain in ["Runtime", "Log"] { try tools.send("\(domain).enable", in: workerSession) }
    }

    /// Hands the probe what only a debugger can see.
    private func showVariablesOfHandlers(in world: Int) throws {
        func properties(of object: JSON?) throws -> JSON {
            let parameters: JSON = ["objectId": object?["objectId"] ?? .null, "ownProperties": .bool(true)]
            return try tools.call("Runtime.getProperties", parameters, in: session)
        }
        let listing: JSON = ["expression": .string("\(Probe.name).handlers()"), "contextId": JSON(world)]
        let list = try properties(of: tools.call("Runtime.evaluate", listing, in: session)["result"])
        for handler in list["result"]?.array?.compactMap({ $0["value"] }) ?? [] where handler["type"] == "function" {
            let hidden = try properties(of: handler)["internalProperties"]?.array ?? []
            let arguments = ["[[Scopes]]", "[[BoundThis]]"].map { name -> JSON in
                let id = hidden.first { $0["name"]?.string == name }?["value"]?["objectId"]
                return id.map { ["objectId": $0] } ?? [:]
            }
            let call: JSON = [
                "objectId": handler["objectId"] ?? .null, "arguments": .array(arguments),
                "functionDeclaration": .string("function (...hidden) { \(Probe.name).keep(this, ...hidden) }"),
            ]
            try tools.call("Runtime.callFunctionOn", call, in: session)
        }
    }

    private func open(_ address: String, as user: String?, patience: Double) throws {
        tools.deadline = Platform.steadySeconds + timeout
        try tools.call("Network.clearBrowserCookies", in: session)
        if let user {
            let cookie: JSON = [
                "name": "user", "value": .string("\(user)&invented"), "url": .string(PageScript.origin),
            ]
            try tools.call("Network.setCookie", cookie, in: session)
        }
        events = PageEvents()
        if let failure = try tools.call("Page.navigate", ["url": .string(address)], in: session)["errorText"]?.string {
            throw BrowserError(description: failure)
        }
        try tools.wait { events.hasLoaded }
        for _ in 0..<Self.roundLimit {
            try tools.wait { events.requests.isEmpty }
            let count = events.answerCount
            let worlds = events.worlds
            // What one world does may wake the other, so each waits for a part of the time.
            let quiet = JSON.number(patience * 1000 / Double(max(worlds.count, 1)))
            let wereBusy = try worlds.map { try ask("settle", [quiet], in: $0).bool == true }
            if !wereBusy.contains(true), events.answerCount == count { return }
        }
    }

    private func ask(_ function: String, _ arguments: [JSON], in world: Int) throws -> JSON {
        let call = "\(Probe.name).\(function)(...\(try JSON.text(arguments, pretty: false)))"
        let parameters: JSON = [
            "expression": .string(call), "contextId": JSON(world), "awaitPromise": .bool(true),
            "returnByValue": .bool(true),
        ]
        let answer = try tools.call("Runtime.evaluate", parameters, in: session)
        if let thrown = answer["exceptionDetails"] {
            throw BrowserError(description: "the page could not be read: \(Trace.Exception(thrown).message)")
        }
        return answer["result"]?["value"] ?? .null
    }

    private func hear(_ method: String, _ event: JSON, from sender: String?) throws {
        let isOfWorker = sender != nil && sender == workerSession
        events.noteException(method, event, isOfWorker: isOfWorker)
        guard !isOfWorker else { return }
        events.note(method, event, frame: frame, extensionID: extensionID)
        if method == "Page.javascriptDialogOpening" {
            try tools.send("Page.handleJavaScriptDialog", ["accept": .bool(false)], in: session)
        }
    }
}
