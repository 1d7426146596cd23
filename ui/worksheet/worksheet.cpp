#include "ui/worksheet/worksheet.h"

#include "engine/deal.h"
#include "engine/solver.h"
#include "ui/insight/map_plot.h"
#include "ui/text/explanation.h"
#include "ui/text/fill.h"
#include "ui/text/sentences.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>

namespace coin {
namespace {

// The page is laid out at 96 dots to the inch, which the sizes here assume.
constexpr int dotsPerInch = 96;
constexpr int mapSharpness = 3;
constexpr QSize blankMapSize(620, 430);
constexpr QSize keyMapSize(400, 250);
constexpr int largestKeyType = 13;
constexpr int smallestKeyType = 9;

QString element(const QString& tag, const QString& text, const QString& attributes = {}) {
    return fill("<%1 %2>%3</%1>", tag, attributes, text.toHtmlEscaped());
}

QString picture(const QString& name, QSize size) {
    return fill("<p align=center><img src=%1 width=%2 height=%3></p>", name, size.width(),
                size.height());
}

} // namespace

QByteArray Worksheet::pdf() const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(stamp());
    writer.setResolution(dotsPerInch);
    writer.setPageLayout(
        {QPageSize(paper), QPageLayout::Portrait, {16, 14, 16, 14}, QPageLayout::Millimeter});

    QTextDocument document;
    document.documentLayout()->setPaintDevice(&writer);
    document.setUseDesignMetrics(true);
    document.setDefaultFont(fontOf(14));
    document.setDefaultStyleSheet(
        "h1 {font-size: x-large; margin: 0} h3 {margin-top: 12px; margin-bottom: 2px} p {margin-top: 4px; margin-bottom: 4px}");
    const MapFrame frame{{}, rules.forced() ? Coins{9, 21} : Coins{13, 31}};
    const std::vector<Coins> deals =
        dealProblems(rules, problems, static_cast<std::uint64_t>(number));
    for (const bool answers : {false, true}) {
        document.addResource(QTextDocument::ImageResource, QUrl(answers ? "key" : "blank"),
                             MapPlot::image(rules, frame, nullptr, answers,
                                            (answers ? keyMapSize : blankMapSize) * mapSharpness,
                                            mapSharpness));
    }
    document.setPageSize(QSizeF(writer.width(), writer.height()));
    // The key's type shrinks until the key fits its page.
    for (int type = largestKeyType; type >= smallestKeyType; --type) {
        document.setHtml(questions(deals) + key(deals, type));
        if (document.pageCount() <= 2) {
            break;
        }
    }
    document.print(&writer);
    return buffer.data();
}

QString Worksheet::stamp() const {
    return fill(tr("Sheet %1, with %2 problem(s)", nullptr, problems), QString::number(number),
                problems);
}

QString Worksheet::questions(const std::vector<Coins>& deals) const {
    QString html =
        "<table width=100%><tr><td>" + element("h1", tr("Coin Game")) + element("p", stamp()) +
        "</td>" +
        element("td", tr("Name:") + u' ' + QString(28, u'_'), "align=right valign=bottom") +
        "</tr></table>";
    html += element(
        "p",
        fill(
            tr("There are two piles, of coins worth %1 and %2. Alice and Bob take turns, and Alice starts."),
            rules.values().first, rules.values().second) +
            u' ' + Sentences::rule(rules));
    html += element(
        "h3", rules.forced()
                  ? tr("Who wins?")
                  : tr("Who wins with best play? If Alice, which coins should she take first?"));

    const QString headings =
        "<td width=6%></td>" + element("th", Sentences::pileName(rules, Pile::First), "width=10%") +
        element("th", Sentences::pileName(rules, Pile::Second), "width=10%") +
        element("th", rules.forced() ? tr("Turns") : tr("Start"), "width=11%") +
        element("th", tr("Winner"), "width=13%");
    const std::size_t rows = (deals.size() + 1) / 2;
    // Room to write in comes from above and below only, so that no number wraps.
    const QString padded = fill("style='padding: %1px 0'", rows > 6 ? 4 : 10);
    html +=
        "<table width=100% border=1 cellpadding=2 style='margin-bottom: 10px; border-collapse: collapse; border-color: gray'><tr>" +
        headings + headings + "</tr>";
    for (std::size_t row = 0; row < rows; ++row) {
        html += "<tr>";
        for (std::size_t index = row; index < deals.size(); index += rows) {
            html += element("th", QString::number(index + 1) + u'.', padded) +
                    element("td", asText(deals[index].first), "align=center valign=middle") +
                    element("td", asText(deals[index].second), "align=center valign=middle") +
                    "<td></td><td></td>";
        }
        html += "</tr>";
    }
    return html + "</table>" +
           element("h3", tr("Shade the piles at which the player to move loses")) +
           picture("blank", blankMapSize);
}

QString Worksheet::key(const std::vector<Coins>& deals, int type) const {
    QString html = element("h1", tr("Answer key"), "style='page-break-before: always'") +
                   element("p", stamp()) +
                   element("p", Sentences::ways(rules) + u' ' +
                                    Explanation({Match(rules, {})}, Method::Turns).premise) +
                   fill("<table cellpadding=3 style='font-size: %1px'>", type);
    for (int index = 0; const Coins piles : deals) {
        html += "<tr>" + element("td", QString::number(++index) + u'.', "align=right") +
                element("td", Sentences::piles(piles), "style='white-space: nowrap'") +
                element("th", standardName(Match(rules, piles).winner()), "align=left") +
                element("td", working(piles)) + "</tr>";
    }
    return html + "</table>" + picture("key", keyMapSize);
}

QString Worksheet::working(Coins piles) const {
    const Explanation worked({Match(rules, piles)}, Method::Turns);
    if (rules.forced()) {
        return worked.steps.join(u' ') + u' ' + worked.sum;
    }
    QStringList starts;
    for (const Coins way : rules.ways().within(piles)) {
        constexpr int mostStarts = 4;
        if (wayWins(rules, piles, way) && starts.size() <= mostStarts) {
            starts << (starts.size() < mostStarts ? Sentences::way(way) : "…");
        }
    }
    return worked.sum + ". " + worked.conclusion +
           (starts.isEmpty() ? QString()
                             : u' ' + fill(tr("Winning starts: %1."), starts.join(tr(", "))));
}

} // namespace coin
