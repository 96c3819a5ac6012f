#include "app/eval_output.h"
#include "app/play_options.h"
#include "core/explain/jump.h"
#include "core/explain/writing.h"
#include "core/files/json.h"
#include "core/lesson/step_symbols.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

namespace {

void describeExplain(QCommandLineParser& parser) {
    parser.addPositionalArgument("FILE", Text::tr("The scene."));
    parser.addOptions({{"node", Text::tr("The node to explain."), "NODE"},
                       {"in", Text::tr("The frame to measure it in (default: the world)."), "NODE"}});
    MomentOption::addTo(parser);
    PlayOptions::addTo(parser);
    parser.addOptions(
        {{"json", Text::tr("Print the factors and the result as JSON, at full precision.")},
         {"symbols", Text::tr("Write names in place of the values that move, and multiply a short product out.")},
         {"jump",
          Text::tr("Rank instead the edges and joints by their share of the most sudden step within a second.")},
         {"radians", Text::tr("Give angles in radians.")}});
}

std::string jsonQuoted(const QString& text) {
    return jsonString(text.toStdString());
}

std::string jsonCells(const SymbolMatrix& matrix) {
    QStringList rows;
    for (const auto& row : textOf(matrix, exactText)) {
        rows << R"([")" + QStringList(row.begin(), row.end()).join(R"(", ")") + R"("])";
    }
    return '[' + rows.join(", ").toStdString() + ']';
}

double shownValue(const SymbolicProduct::Symbol& symbol, AngleUnit angles) {
    return symbol.isAngle ? Notation::angle(angles).shown(symbol.value) : symbol.value;
}

std::string symbolsAsJson(const Scene& scene, const SymbolicProduct& product, AngleUnit angles) {
    std::string factors;
    for (const SymbolicProduct::Part& factor : product.factors) {
        factors += std::string(factors.empty() ? "" : ", ") + R"({"label": )" + jsonQuoted(factor.label) +
                   R"(, "matrix": )" + jsonCells(factor.matrix) + '}';
    }
    std::string values;
    for (const SymbolicProduct::Symbol& symbol : product.symbols) {
        values += std::string(values.empty() ? "" : ", ") + R"({"name": )" + jsonQuoted(symbol.name) + R"(, "node": )" +
                  jsonQuoted(plainName(scene, symbol.node)) + R"(, "nodeId": )" + jsonId(symbol.node) +
                  R"(, "source": )" + jsonQuoted(symbol.source) + R"(, "value": )" +
                  exactNumber(shownValue(symbol, angles)) + '}';
    }
    return R"(, "symbols": {"factors": [)" + factors + R"(], "matrix": )" +
           (product.matrix ? jsonCells(*product.matrix) : "null") + R"(, "values": [)" + values + "]}";
}

QString cellsAsText(const SymbolMatrix& matrix) {
    const MatrixText cells = textOf(matrix, significantNumber);
    QString lines;
    for (const auto& row : cells) {
        for (int column = 0; column < 4; ++column) {
            const auto widthIn = [column](const auto& each) { return each[column].size(); };
            lines += row[column].rightJustified(widthIn(std::ranges::max(cells, {}, widthIn)) + 4);
        }
        lines += u'\n';
    }
    return lines;
}

QString symbolsAsText(const Scene& scene, const SymbolicProduct& product, AngleUnit angles) {
    QString text =
        product.line() + (product.matrix ? " =\n" + cellsAsText(*product.matrix)
                                         : u'\n' + Text::tr("Multiplied out, it would be too long to read.") + u'\n');
    for (const SymbolicProduct::Part& factor : product.factors) {
        text += factor.hasSymbols && product.factors.size() > 1
                    ? u'\n' + factor.label + " =\n" + cellsAsText(factor.matrix)
                    : QString();
    }
    text += product.symbols.empty() ? "" : "\n";
    for (const SymbolicProduct::Symbol& symbol : product.symbols) {
        const QString value = significantNumber(shownValue(symbol, angles)) +
                              (symbol.isAngle ? Notation::angle(angles).unit() : QString());
        text += (symbol.name + " = " + value).leftJustified(18) + u' ' + shownName(scene, symbol.node) + ": " +
                symbol.source + u'\n';
    }
    return text;
}

std::string asJson(const Scene& scene, const Product& product, AngleUnit angles, const std::string& moreMembers) {
    std::string factors;
    for (const Term& factor : product.terms) {
        factors += std::string(factors.empty() ? "" : ", ") + R"({"node": )" +
                   jsonQuoted(plainName(scene, factor.address.node)) + R"(, "nodeId": )" + jsonId(factor.address.node) +
                   R"(, "label": )" + jsonQuoted(factor.label(angles)) + R"(, "source": )" +
                   jsonQuoted(factor.source(scene)) + R"(, "matrix": )" + jsonMatrix(factor.matrix) + '}';
    }
    return R"({"factors": [)" + factors + R"(], "matrix": )" + jsonMatrix(product.matrix) + moreMembers + "}\n";
}

QString sourcesOf(const Scene& scene, const Product& product, AngleUnit angles) {
    qsizetype widest = 0;
    for (const Term& factor : product.terms) {
        widest = std::max(widest, factor.label(angles).size());
    }
    QString lines;
    for (const Term& factor : product.terms) {
        lines += u'\n' + factor.label(angles).leftJustified(widest + 2) + shownName(scene, factor.address.node) + ": " +
                 factor.source(scene);
    }
    return lines.isEmpty() ? lines : lines + u'\n';
}

std::string jumpAsJson(const Scene& scene, const Jump& jump) {
    std::string shares;
    for (const Jump::Share& share : jump.shares) {
        shares += std::string(shares.empty() ? "" : ", ") + R"({"node": )" + jsonQuoted(plainName(scene, share.node)) +
                  R"(, "nodeId": )" + jsonId(share.node) + R"(, "source": )" + jsonQuoted(share.source) +
                  R"(, "share": )" + exactNumber(share.share) + R"(, "distance": )" + exactNumber(share.distance) +
                  R"(, "angle": )" + exactNumber(share.degrees) + '}';
    }
    return R"({"from": )" + exactNumber(jump.fromSeconds) + R"(, "to": )" + exactNumber(jump.toSeconds) +
           R"(, "shares": [)" + shares + "]}\n";
}

std::string jumpAsText(const Jump& jump) {
    QStringList lines{jump.summary};
    std::ranges::transform(jump.shares, std::back_inserter(lines), &Jump::Share::inWords);
    return lines.join(u'\n').toStdString() + '\n';
}

void runExplain(const QCommandLineParser& parser, const OpenDisplay&) {
    const QString path = files(parser, 1).front();
    if (parser.values("node").size() != 1 || parser.values("in").size() > 1) {
        stopForUsage(Text::tr("explain takes one --node, and at most one --in"));
    }
    allowOneOf(parser, {"jump", "symbols"});
    const MomentOption when(parser);
    const PlayOptions play(parser);
    const Project project = play.load(path);
    const Scene& scene = project.scene;
    const NodeId node = orStop(findNode(scene, parser.value("node")), path);
    const NodeId frame = parser.isSet("in") ? orStop(findNode(scene, parser.value("in")), path) : worldId;
    const Moment moment = when.in(scene, play.tickOf(project));
    const Evaluator evaluator(scene);
    FaultWatch(scene, evaluator, path, {node, frame}).check(moment);
    if (parser.isSet("jump")) {
        const Jump jump = orStop(jumpNear(scene, evaluator, node, frame, moment), path);
        printOut(parser.isSet("json") ? jumpAsJson(scene, jump) : jumpAsText(jump));
        return;
    }
    const Product product = orStop(explain(scene, evaluator, node, frame, moment), path);
    const AngleUnit angles = parser.isSet("radians") ? AngleUnit::Radians : AngleUnit::Degrees;
    const std::optional<int> step = play.stepIn(project, path);
    const std::vector<Slider> allowed = step ? slidersOf(scene, project.steps[*step].record) : std::vector<Slider>();
    const std::optional<SymbolicProduct> symbolic =
        parser.isSet("symbols") ? std::optional(orStop(symbolsWith(allowed, scene, node, frame, moment), path))
                                : std::nullopt;
    if (parser.isSet("json")) {
        printOut(asJson(scene, product, angles, symbolic ? symbolsAsJson(scene, *symbolic, angles) : ""));
        return;
    }
    const QString heading = Text::tr("%1 in %2 at frame %3:\n")
                                .arg(shownName(scene, node), shownName(scene, frame), roundedNumber(moment.tick, 6));
    const QString body = symbolic ? symbolsAsText(scene, *symbolic, angles)
                                  : productAs(Markup::Text, product, Vectors::Columns, angles) + u'\n' +
                                        sourcesOf(scene, product, angles);
    printOut((heading + body).toStdString());
}

} // namespace

const CliCommand explainCommand{
    "explain", QT_TRANSLATE_NOOP("Label", "Print the product of matrices that puts a node where it is."),
    describeExplain, runExplain};

} // namespace orrery
