import Foundation
import HNCSupport

/// What the browser has told of a page since it was opened.
struct PageEvents {
    private static let exceptionLimit = 100

    private(set) var hasLoaded = false
    /// Of the top frame: the page's own, and the extension's.
    private(set) var worlds: [Int] = []
    private(set) var exceptions: [Trace.Exception] = []
    /// The addresses of the requests that are under way, by their ids.
    private(set) var requests: [String: String] = [:]
    /// How many of the script's requests have been answered, or have failed.
    private(set) var answerCount = 0
    private(set) var unreachableHosts: Set<String> = []

    mutating func noteException(_ method: String, _ event: JSON, isOfWorker: Bool) {
        var exception: Trace.Exception?
        switch method {
        case "Runtime.exceptionThrown": exception = Trace.Exception(event["exceptionDetails"] ?? .null)
        case "Log.entryAdded": exception = event["entry"]?["text"]?.string.flatMap(Trace.Exception.init(logged:))
        case "Runtime.exceptionRevoked":
            exceptions.removeAll { $0.id == event["exceptionId"]?.integer && $0.isOfWorker == isOfWorker }
        default: break
        }
        exception?.isOfWorker = isOfWorker
        if let exception, exceptions.count < Self.exceptionLimit { exceptions.append(exception) }
    }

    mutating func note(_ method: String, _ event: JSON, frame: String, extensionID: String) {
        switch method {
        case "Runtime.executionContextsCleared":
            worlds = []
            exceptions = []
            requests = [:]
        case "Runtime.executionContextCreated":
            guard let context = event["context"], context["auxData"]?["frameId"]?.string == frame,
                let id = context["id"]?.integer
            else { break }
            if context["auxData"]?["isDefault"]?.bool == true {
                worlds.insert(id, at: 0)
            } else if context["origin"]?.string == "chrome-extension://" + extensionID {
                worlds.append(id)
            }
        case "Page.loadEventFired": hasLoaded = true
        case "Network.requestWillBeSent":
            guard ["Script", "XHR", "Fetch"].contains(event["type"]?.string ?? "") else { break }
            requests[event["requestId"]?.string ?? ""] = event["request"]?["url"]?.string
        // A response whose body is never read does not finish.
        case "Network.responseReceived", "Network.loadingFailed":
            guard let address = requests.removeValue(forKey: event["requestId"]?.string ?? "") else { break }
            answerCount += 1
            let hasFailed = method == "Network.loadingFailed" || event["response"]?["status"]?.integer == 502
            guard hasFailed, event["canceled"]?.bool != true, address.hasPrefix("http"),
                !address.hasPrefix(PageScript.origin)
            else { break }
            unreachableHosts.insert(Secrets.masking(quote: URL(string: address)?.host() ?? address))
        default: break
        }
    }
}
