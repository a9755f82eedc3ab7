import HNCBytes
import HNModel

/// The pieces that stories and comments share.
extension PageWriter {
    /// A line break with its indentation, in the markups that had them.
    func line(_ indentation: Int) -> String { style.isIndented ? "\n" + space(indentation) : "" }

    func space(_ count: Int) -> String { String(repeating: " ", count: style.isIndented ? count : 0) }

    /// Attributes in the quotes of HN's templates, each after a space.
    func quoted(_ attributes: KeyValuePairs<String, String>, by quote: String? = nil) -> String {
        let quote = quote ?? style.quote
        return attributes.map { name, value in " \(name)=\(quote)\(value)\(quote)" }.joined()
    }

    func gapRow(height: Int, formerly oldHeight: Int) -> String {
        style.gap == .bigbox ? "<tr style='height:\(height)px'/>" : "<tr style=\"height:\(oldHeight)px\"></tr>"
    }

    func indented(_ content: String) -> String { "<tr><td colspan=\"2\"></td><td>\(content)</td></tr>" }

    func userLink(_ name: String, isNew: Bool) -> String {
        let label = isNew ? "<font color=\"#3c963c\">\(name)</font>" : name
        return "<a href=\"user?id=\(name)\" class=\"hnuser\">\(label)</a>"
    }

    func age(id: Int, time: Int?, label: String?) -> String {
        let title = time.flatMap { style.timestamp?.text(for: $0) }.map { text in " title=\"\(text)\"" } ?? ""
        return "<span class=\"age\"\(title)><a href=\"item?id=\(id)\">\(label ?? "1 hour ago")</a></span>"
    }

    func voteCell(id: Int, _ vote: Vote?, isHidden: Bool = false) -> String {
        func arrow(_ how: String, to address: String?, classes: String) -> String? {
            guard let address else { return nil }
            let script = isSignedIn ? scriptHook(how, isSpent: vote?.state != .notVoted) : ""
            return "<a id='\(how)_\(id)'\(script) href='\(Self.href(address))'>"
                + "<div class='\(classes)' title='\(how)vote'></div></a>"
        }
        let up = arrow("up", to: vote?.up, classes: "votearrow") ?? Self.pad(14)
        let down = arrow("down", to: vote?.down, classes: "votearrow rotate180") ?? ""
        return "<td valign=\"top\" class=\"votelinks\(isHidden ? " nosee" : "")\"><center>\(up)\(down)</center></td>"
    }

    func unvote(id: Int, _ vote: Vote?) -> String {
        let label = vote?.state == .downvoted ? "undown" : "unvote"
        let link = vote?.undo.map { address in
            " | <a id='un_\(id)'\(scriptHook("un", isSpent: false)) href='\(Self.href(address))'>\(label)</a>"
        }
        return "<span id=\"unv_\(id)\">\(link ?? "")</span>"
    }

    /// What HN's script knows a vote link by.
    private func scriptHook(_ how: String, isSpent: Bool) -> String {
        if style.hasClicky { return isSpent ? " class='clicky nosee'" : " class='clicky'" }
        return " onclick='return vote(event, this, \"\(how)\")'" + (isSpent ? " class='nosee'" : "")
    }

    static func pad(_ width: Int) -> String { "<img src=\"s.gif\" height=\"1\" width=\"\(width)\">" }

    static func encoded(_ text: String) -> String {
        var encoded = ""
        for byte in text.utf8 {
            let character = Character(Unicode.Scalar(byte))
            if byte < 128, character.isLetter || character.isNumber || "-._".utf8.contains(byte) {
                encoded.append(character)
            } else {
                encoded += "%" + String(256 + Int(byte), radix: 16, uppercase: true).dropFirst()
            }
        }
        return encoded
    }

    /// An `href` as HN writes it: relative if it leads to HN, with `&` and quotes escaped.
    static func href(_ url: String) -> String {
        var href = ""
        for scalar in url.unicodeScalars.dropFirst(
            url.hasPrefix(ContentGenerator.origin) ? ContentGenerator.origin.count : 0)
        {
            switch scalar {
            case "&": href += "&amp;"
            case "\"": href += "&quot;"
            case "'": href += "&#x27;"
            default: href.unicodeScalars.append(scalar)
            }
        }
        return href
    }
}
