import Foundation
import HNCReporting
import HNCSupport

/// Posts each message to Slack, Discord or a service of the user's own.
struct Webhook: AlertChannel {
    enum Service: String, CaseIterable {
        case slack, discord, webhook

        var variable: Secrets.Variable {
            switch self {
            case .slack: .slack
            case .discord: .discord
            case .webhook: .webhook
            }
        }
    }

    /// What is left for the lines and the steps, beside the headline and the link, of the length that each service takes.
    private static let slackLimit = 3000
    private static let discordLimit = 1700

    let service: Service
    private let endpoint: Endpoint
    private let retryingClient: RetryingClient

    var name: String { service.rawValue }

    static func all(in environment: [String: String], retryingClient: RetryingClient) throws -> [Webhook] {
        try Service.allCases.compactMap { service in
            guard let url = service.variable.value(in: environment) else { return nil }
            let endpoint = try Endpoint(url, named: service.variable.rawValue)
            return Webhook(service: service, endpoint: endpoint, retryingClient: retryingClient)
        }
    }

    func send(_ message: MonitorState.Message, link: String?) async throws {
        var parts = URLComponents(url: endpoint.url, resolvingAgainstBaseURL: false)
        // Without `wait`, Discord answers before it knows whether the message was taken.
        if service == .discord {
            let others = parts?.percentEncodedQueryItems?.filter { $0.name != "wait" } ?? []
            parts?.percentEncodedQueryItems = others + [URLQueryItem(name: "wait", value: "true")]
        }
        let response = try await retryingClient.send(
            HTTPRequest("POST", parts?.url ?? endpoint.url, json: payload(message, link: link)))
        guard response.isSuccess else { throw DeliveryError(description: "status \(response.status)") }
    }

    private func payload(_ message: MonitorState.Message, link: String?) -> JSON {
        let headline = message.headline
        let linkLine = link.map { "\n" + $0.printable.clipped(to: 200) } ?? ""
        func block(_ lines: [String], limit: Int) -> String {
            let text = lines.joined(separator: "\n").escaping(["`": "'", "@": "@\u{200B}"])
            return text.isEmpty ? "" : "\n```\n\(text.clipped(to: limit))\n```"
        }
        func block(limit: Int) -> String {
            let steps = block(message.steps ?? [], limit: limit / 3)
            return block(message.lines + (message.notes ?? []), limit: limit - steps.utf8.count) + steps
        }
        switch service {
        case .slack:
            return [
                "text": .string(
                    headline
                        + (block(limit: Self.slackLimit) + linkLine).escaping(["&": "&amp;", "<": "&lt;", ">": "&gt;"]))
            ]
        case .discord:
            return [
                "content": .string(headline + block(limit: Self.discordLimit) + linkLine),
                "allowed_mentions": ["parse": []],
            ]
        case .webhook:
            return [
                "version": JSON(1), "event": .string(message.event.rawValue), "time": JSON(message.time),
                "title": .string(headline), "findings": .array(message.lines.map(JSON.string)),
                "impact": message.impact.map { .string($0.rawValue) } ?? .null,
                "notes": .array((message.notes ?? []).map(JSON.string)),
                "steps": .array((message.steps ?? []).map(JSON.string)),
                "issue": link.map(JSON.string) ?? .null,
            ]
        }
    }
}
