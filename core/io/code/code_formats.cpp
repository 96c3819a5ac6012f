#include "core/io/code/code_formats.h"

#include "core/io/code/code_warnings.h"
#include "core/io/code/code_writer.h"
#include "core/scene/input.h"
#include "core/text/text.h"

namespace orrery {
namespace {

constexpr BakeTolerance codeTolerance{.distance = 1e-5, .degrees = 1e-4};

/// Without those of keys that run a wave's clock, since in code such a wave stays as it starts.
std::vector<Record> pressesForCode(const Scene& scene, const Rig& rig) {
    std::set<int> clocks;
    for (const auto& block : rig.blocks()) {
        std::ranges::for_each(block->factors, [&](const Factor& factor) { clocks.insert(factor.clock.keyCode); });
    }
    std::vector<Record> presses = scene.input;
    std::erase_if(presses, [&](const Record& press) { return clocks.contains(keyCodeOf(press)); });
    return presses;
}

Result<Writing> writeCode(const WriteRequest& request, const Dialect& dialect) {
    const Scene& scene = request.project.scene;
    MeshLibrary library = request.library;
    const Rig rig(scene, &library);
    const Evaluator evaluator(rig, pressesForCode(scene, rig));
    const std::optional<BakedMotion> baked = bakeForCode(scene, evaluator, codeTolerance, request.progress);
    if (!baked) {
        return failure(Text::tr("cancelled"));
    }
    Translator translator(dialect);
    Tables tables(translator);
    const OutsideValues none;
    const QString body = poseStatements(scene, evaluator, *baked, none, tables);
    const QString axes = FactorWriter(scene, rig, *baked, none, tables)
                             .product(worldSlot, factorsOf(decompose({scene.convention().into(dialect.convention)})));
    return Writing{QString(dialect.file).arg(translator.definitions() + tables.text(), body, axes).toUtf8(),
                   warningsOfCode(request.project, rig, *baked)};
}

} // namespace

Result<Writing> writeGlm(const WriteRequest& request) {
    return writeCode(request, glmDialect());
}

Result<Writing> writeThree(const WriteRequest& request) {
    return writeCode(request, threeDialect());
}

Result<Writing> writeUnity(const WriteRequest& request) {
    return writeCode(request, unityDialect());
}

} // namespace orrery
