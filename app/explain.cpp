#include "app/eval_output.h"
#include "app/play_options.h"
#include "core/explain/writing.h"
#include "core/files/json.h"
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
    parser.addOptions({{"json", Text::tr("Print the factors and the result as JSON, at full precision.")},
                       {"radians", Text::tr("Give angles in radians.")}});
}

std::string asJson(const Scene& scene, const Product& product, AngleUnit angles) {
    std::string factors;
    for (const Term& factor : product.terms) {
        factors += std::string(factors.empty() ? "" : ", ") + R"({"node": )" +
                   jsonString(plainName(scene, factor.address.node).toStdString()) + R"(, "nodeId": )" +
                   jsonId(factor.address.node) + R"(, "label": )" + jsonString(factor.label(angles).toStdString()) +
                   R"(, "source": )" + jsonString(factor.source(scene).toStdString()) + R"(, "matrix": )" +
                   jsonMatrix(factor.matrix) + '}';
    }
    return R"({"factors": [)" + factors + R"(], "matrix": )" + jsonMatrix(product.matrix) + "}\n";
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

void runExplain(const QCommandLineParser& parser, const OpenDisplay&) {
    const QString path = files(parser, 1).front();
    if (parser.values("node").size() != 1 || parser.values("in").size() > 1) {
        stopForUsage(Text::tr("explain takes one --node, and at most one --in"));
    }
    const MomentOption when(parser);
    const PlayOptions play(parser);
    const Project project = play.load(path);
    const Scene& scene = project.scene;
    const NodeId node = orStop(findNode(scene, parser.value("node")), path);
    const NodeId frame = parser.isSet("in") ? orStop(findNode(scene, parser.value("in")), path) : worldId;
    const Moment moment = when.in(scene, play.tickOf(project));
    const Evaluator evaluator(scene);
    FaultWatch(scene, evaluator, path, {node, frame}).check(moment);
    const Product product = orStop(explain(scene, evaluator, node, frame, moment), path);
    const AngleUnit angles = parser.isSet("radians") ? AngleUnit::Radians : AngleUnit::Degrees;
    if (parser.isSet("json")) {
        printOut(asJson(scene, product, angles));
        return;
    }
    const QString heading = Text::tr("%1 in %2 at frame %3:\n")
                                .arg(shownName(scene, node), shownName(scene, frame), roundedNumber(moment.tick, 6));
    printOut((heading + productAs(Markup::Text, product, Vectors::Columns, angles) + u'\n' +
              sourcesOf(scene, product, angles))
                 .toStdString());
}

} // namespace

const CliCommand explainCommand{
    "explain", QT_TRANSLATE_NOOP("Label", "Print the product of matrices that puts a node where it is."),
    describeExplain, runExplain};

} // namespace orrery
