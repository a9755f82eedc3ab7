extension RichText {
    /// The text as HN writes it on pages and in its API, where `<p>` separates paragraphs and is never closed.
    package var html: String {
        var html = ""
        var followsCode = false
        for block in blocks {
            if !html.isEmpty { html += followsCode ? "\n" : "<p>" }
            followsCode = false
            switch block {
            case .paragraph(let spans): html += spans.map(\.html).joined()
            case .quote(let spans): html += "&gt; " + spans.map(\.html).joined()
            case .code(let code):
                html += "<pre><code>\(code.escapedAsHN)\n</code></pre>"
                followsCode = true
            }
        }
        return html
    }
}

extension RichText.Span {
    fileprivate var html: String {
        var html = (shortLabel ?? text).escapedAsHN
        if let link { html = "<a href=\"\(link.escapedAsHN)\" rel=\"nofollow\">\(html)</a>" }
        return isItalic ? "<i>\(html)</i>" : html
    }
}

extension String {
    /// The text with the entities that HN uses.
    package var escapedAsHN: String {
        unicodeScalars.reduce(into: "") { html, scalar in
            switch scalar {
            case "&": html += "&amp;"
            case "<": html += "&lt;"
            case ">": html += "&gt;"
            case "\"": html += "&quot;"
            case "'": html += "&#x27;"
            case "/": html += "&#x2F;"
            default: html.unicodeScalars.append(scalar)
            }
        }
    }
}
