extension HTMLReport {
    static let style = """
        :root{color-scheme:light dark;--page:#fff;--ink:#1d2127;--dim:#59636e;--line:#d5d9de;--card:#f6f7f9;
        --red:#b4232c;--amber:#8a5a00;--green:#17753a;--blue:#1a5fb4;--old:#ffe3e3;--new:#dcf7e3}
        @media(prefers-color-scheme:dark){:root{--page:#14171c;--ink:#e3e6ea;--dim:#9aa4b0;--line:#39414b;--card:#1d2229;
        --red:#ff8389;--amber:#e8b54a;--green:#5fd384;--blue:#7db4ff;--old:#4a2226;--new:#1b3d27}}
        body{background:var(--page);color:var(--ink);font:16px/1.45 system-ui,sans-serif;max-width:62rem;margin:auto;
        padding:1rem;overflow-wrap:anywhere}h1{font-size:1.6rem}h2{font-size:1.15rem;margin-top:1.6rem}
        small,dt,th{color:var(--dim)}code,.diff{font:13px/1.4 ui-monospace,monospace}details{margin-top:1.5rem}
        .failed{color:var(--red)}.passed{color:var(--green)}.inconclusive{color:var(--amber)}
        .error{--mark:var(--red)}.warning{--mark:var(--amber)}.note{--mark:var(--blue)}
        article{background:var(--card);border-left:4px solid var(--mark);border-radius:4px;padding:.6rem \
        .8rem;margin:.7rem 0}
        article b{color:var(--mark)}article p{margin:.2rem 0}
        dl{display:grid;grid-template-columns:max-content 1fr;gap:.1rem .8rem;align-items:baseline;margin:.4rem \
        0}dd{margin:0;white-space:pre-wrap}
        table{border-collapse:collapse}td,th{text-align:left;vertical-align:top;padding:.15rem .6rem}
        .wide{overflow-x:auto;overflow-wrap:normal}.wide td{border-top:1px solid var(--line)}
        .diff{width:100%;table-layout:fixed}.diff td{white-space:pre-wrap;padding:0 .3rem}
        .old{background:var(--old)}.new{background:var(--new)}
        .gauge{display:flex;flex-wrap:wrap;justify-content:space-between;gap:0 1rem;margin:.6rem 0}
        .gauge div{width:100%;height:8px;background:var(--line);border-radius:4px}
        .gauge i{display:block;height:100%;background:currentColor;border-radius:4px}
        svg text{fill:var(--ink);font-size:12px}svg rect{fill:var(--card);stroke:var(--dim)}.import{--mark:var(--dim)}
        svg circle{fill:var(--mark)}svg line{stroke:var(--mark,var(--line));stroke-width:1.5}
        svg path{fill:none;stroke:var(--mark)}svg path.error,svg path:hover{stroke-width:2.5}
        svg marker path{fill:var(--mark);stroke:none}
        .pair{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(22rem,100%),1fr));gap:1rem}
        figure{margin:0;min-width:0}figcaption,summary{color:var(--dim)}section details{margin-top:.5rem}
        h2 small{font-weight:normal;white-space:nowrap}section+section{border-top:1px solid var(--line);margin-top:1.6rem}
        .source,.markup{font:12px/1.45 ui-monospace,monospace;border:1px solid var(--line);padding:.3rem .5rem}
        .source{background:var(--page);white-space:pre-wrap;margin:.4rem 0}
        .source i{color:var(--dim);font-style:normal;margin-right:2ch;user-select:none}
        .markup div{padding-left:2ch;text-indent:-2ch}mark{color:inherit}
        .old-row mark{background:var(--old)}.new-row mark{background:var(--new)}
        .hn{background:#f6f6ef;color:#000;font:13px Verdana,Geneva,sans-serif;padding:.5rem;min-height:3.2rem;
        border-top:4px solid #f60;overflow-wrap:break-word;overflow-x:auto}.hn td{padding:1px 2px}.hn p{margin:.4rem 0}
        .hn pre{white-space:pre-wrap}.hn-rank,.hn-subtext,.hn-comhead,.hn-reply{color:#6c6c6c}
        .hn-subtext,.hn-comhead,.hn-reply{font-size:11px}.hn-votearrow::after{content:"▲";color:#999;font-size:10px}
        .hn .changed{outline:1px dashed #c40;outline-offset:1px}
        figure img{width:100%;border:1px solid var(--line)}
        ol li::marker{color:var(--mark);font-weight:bold}
        """
}
