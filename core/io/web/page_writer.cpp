#include "core/io/web/page_writer.h"

#include "core/io/common/left_out.h"
#include "core/io/meshes/mesh_paths.h"
#include "core/io/web/page_looks.h"
#include "core/io/web/page_step.h"
#include "core/lesson/goal.h"
#include "core/lesson/step_problems.h"
#include "core/limits.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "core/view/palette.h"

#include <QFileInfo>

namespace orrery {
namespace {

/// Errors grow along a chain, and must stay below a millionth at its end.
constexpr BakeTolerance pageTolerance{.distance = 1e-8, .degrees = 1e-7};
constexpr qsizetype mostNamedControls = 20;
/// What qCompress puts before its zlib stream.
constexpr qsizetype lengthBytes = 4;

PageJson paletteJson(const Palette& palette) {
    PageJson json{{"world", palette.worldFrame.name()}};
    for (const auto& [name, color] : palette.named()) {
        json["named"][name] = color.name();
    }
    std::ranges::for_each(palette.axes, [&](const QColor& color) { json["axes"].push_back(color.name()); });
    std::ranges::for_each(palette.nodeFrames, [&](const QColor& color) { json["frames"].push_back(color.name()); });
    return json;
}

QByteArray pagePart(const char* name) {
    return readWhole(QStringLiteral(":/web/") + name).value_or(QByteArray());
}

/// A page has a stage for the project as it is, and then one for each step.
class PageWriter {
public:
    explicit PageWriter(const WriteRequest& request)
        : request_(request), project_(request.project), library_(request.library) {}

    Result<Writing> write() {
        for (std::size_t stage = 0; stage <= project_.steps.size(); ++stage) {
            if (const Outcome added = addStage(stage); !added) {
                return failure(added.error());
            }
        }
        warnings_ << lessonWarnings(project_.scene, project_.steps)
                  << meshWarnings(project_.scene, project_.steps, library_, Shapes::Shown);
        if (project_.scene.settings()[settings::clips].size() > 1) {
            warnings_ << Text::tr("the page plays only the clip \"%1\", unless a step chooses another")
                             .arg(oneLine(project_.scene.clip()));
        }
        warnings_.removeDuplicates();
        return Writing{html(), warnings_};
    }

private:
    Outcome addStage(std::size_t stage) {
        const LessonStep* step = stage == 0 ? nullptr : &project_.steps[stage - 1];
        const Scene scene = step ? step->appliedTo(project_.scene) : project_.scene;
        const Evaluator evaluator(Rig(scene, &library_), scene.input);
        const Rig& rig = evaluator.rig();
        const Progress progress = [&](double share) {
            return request_.progress((static_cast<double>(stage) + share) /
                                     static_cast<double>(project_.steps.size() + 1));
        };
        const std::optional<BakedMotion> baked = bakeForCode(scene, evaluator, pageTolerance, progress);
        if (!baked || !progress(1)) {
            return failure(Text::tr("cancelled"));
        }
        if (baked->isTooMuch) {
            return failure(Text::tr("what is solved or stepped has to be baked, and baked nodes times frames is at "
                                    "most 2 million. Shorten the timeline"));
        }
        const std::vector<Slider> wanted = step ? slidersOf(scene, step->record) : std::vector<Slider>();
        const PageMotion motion(scene, evaluator, *baked, wanted);
        const Convention convention = scene.convention();
        stages_.push_back(
            {{"tree", looks_.addTree(scene, rig, ShapeTable(scene, library_))},
             {"motion", motions_.add(motion.code(tables_).toStdString())},
             {"fps", rig.fps()},
             {"length", scene.settings()[settings::length]},
             {"up", convention.upIndex()},
             {"front", pageVector(convention.front())},
             {"isBaked", !baked->nodes.empty() || !baked->joints.empty()},
             {"joints", motion.jointsJson()},
             {"clocks", motion.clocksJson()},
             {"sliders", motion.slidersJson()},
             {"view", viewJson(step ? step->view : project_.view, scene, rig)},
             {"step",
              step ? PageStep{project_, stage - 1, scene, rig, motion, translator_, formulas_}.json() : PageJson()}});

        warnings_ << warningAbout(
            scene, Text::tr("what is solved or stepped is baked over the timeline, once for each step: %1"),
            [&](const Node& node) { return baked->has(rig, rig.slot(node.id)); });
        if (QStringList names = motion.leftOff(); !names.isEmpty()) {
            names.removeDuplicates();
            warnings_ << Text::tr(
                             "controls that would feed baked motion, or stretch what a path turns, are left off the "
                             "page: %1")
                             .arg(names.mid(0, mostNamedControls).join(", ") +
                                  (names.size() > mostNamedControls ? ", …" : ""));
        }
        const std::optional<Goal> goal = step ? Goal::of(scene, step->record) : std::nullopt;
        if (goal && motion.dependOnBaked(goal->nodes())) {
            warnings_ << stepInWords(project_.steps, stage - 1) + ": " +
                             Text::tr("its goal depends on baked motion, which no slider on the page can change");
        } else if (goal && motion.sliders().size() < wanted.size()) {
            warnings_ << stepInWords(project_.steps, stage - 1) + ": " +
                             Text::tr("its goal may need a slider that is left off the page");
        }
        return {};
    }

    std::string data() const {
        std::string text = PageJson{
            {"program", program()},
            {"notes", project_.scene.settings()[settings::notes]},
            {"dark", paletteJson(Palette::dark())},
            {"light", paletteJson(Palette::light())},
            {"stages",
             stages_}}.dump();
        text.pop_back();
        return text + ",\n\"trees\":" + looks_.trees.list() + ",\n\"meshes\":" + looks_.meshes.list() +
               ",\n\"pictures\":" + looks_.pictures.list() + '}';
    }

    std::string program() const {
        QStringList helpers{"given", "clockAt", "handedAt"};
        std::ranges::for_each(dialect_.ownFunctions, [&](const auto& function) { helpers << function.first; });
        return ("function orreryProgram({" + helpers.join(", ") + "}) {\n" + translator_.definitions() + tables_.text())
                   .toStdString() +
               "return {motions: " + motions_.list() + ",\nformulas: " + formulas_.list() + "};\n}\n";
    }

    /// Users' text is only in the title and the data, which is compressed, since steps repeat much of each other.
    QByteArray html() const {
        return "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
               "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; script-src 'unsafe-inline'; "
               "style-src 'unsafe-inline'; img-src data:\">\n<link rel=\"icon\" href=\"data:,\">\n<title>" +
               QFileInfo(request_.path).completeBaseName().toHtmlEscaped().toUtf8() +
               "</title>\n<!-- This page contains three.js.\n\n" + pagePart("three-license.txt") + "-->\n<style>\n" +
               pagePart("page.css") +
               "</style>\n<body>\n"
               "<noscript>This page needs JavaScript. Open it in a web browser, and not in a preview. このページには "
               "JavaScript が必要です。プレビューではなく、ウェブブラウザーで開いてください。</noscript>\n"
               "<script type=\"text/plain\" id=\"orrery-data\">" +
               qCompress(QByteArray::fromStdString(data())).mid(lengthBytes).toBase64() + "</script>\n<script>\n" +
               pagePart("page.js") + "</script>\n</body>\n</html>\n";
    }

    const WriteRequest& request_;
    const Project& project_;
    MeshLibrary library_;
    const Dialect dialect_ = pageDialect();
    Translator translator_{dialect_};
    Tables tables_{translator_};
    PageLooks looks_;
    Pool motions_;
    Pool formulas_;
    PageJson stages_;
    QStringList warnings_;
};

} // namespace

Result<Writing> writeWebPage(const WriteRequest& request) {
    if (pagePart("page.js").isEmpty()) {
        return failure(Text::tr("this build of Orrery has no web export, since it was made without its npm packages. "
                                "Build it with scripts/run"));
    }
    if (request.project.scene.size() > mostNodesOnPage) {
        return failure(Text::tr("a web page has at most %1 nodes").arg(mostNodesOnPage));
    }
    return PageWriter(request).write();
}

} // namespace orrery
