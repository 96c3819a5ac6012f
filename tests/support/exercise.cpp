#include "tests/support/exercise.h"

#include "core/eval/compiled_scene.h"
#include "core/io/formats.h"
#include "core/io/project/orrery_format.h"
#include "core/io/recordings/recorded_scene.h"
#include "core/recordings/findings.h"
#include "core/view/posed_scene.h"

namespace orrery {

namespace {

QString exerciseRecording(const QString& path) {
    const Reading reading = recordedScene(readRecording(path), path);
    if (!reading.project) {
        return reading.problems.empty() ? "it is refused without a reason" : "";
    }
    const Scene& scene = reading.project->scene;
    [[maybe_unused]] const auto pose = Evaluator(scene).poseIn(worldId, Moment::atTick(72.5, 60));
    const std::vector<Finding> findings = findingsOf(playedIn(scene).front(), scene);
    const auto hasTime = [](const Finding& finding) { return std::isfinite(finding.seconds.value_or(0)); };
    return std::ranges::all_of(findings, hasTime) ? "" : "a finding has no finite time";
}

} // namespace

QString exercise(const QByteArray& bytes, const QString& path) {
    if (isRecordingPath(path)) {
        return exerciseRecording(path);
    }
    const Reading reading = readAs(*formatOf(path, Access::Read).value(), bytes, path);
    if (!reading.project) {
        return reading.problems.empty() ? "it is refused without a reason" : "";
    }
    const auto& [scene, view, steps] = *reading.project;
    const CompiledScene compiled(scene);
    for (const PaneState& pane : view.panes) {
        [[maybe_unused]] const auto posed =
            posedSceneOf(compiled, pane, Moment::atTick(2.5, scene.settings()[settings::fps]));
    }
    const QByteArray saved = writeOrrery(scene, view, steps);
    const Reading again = readOrrery(saved);
    if (!again.project) {
        return "what it saves does not open: " + again.problems.back().text;
    }
    return writeOrrery(again.project->scene, again.project->view, again.project->steps) == saved
               ? ""
               : "a second save differs";
}

} // namespace orrery
