#include "core/edit/copies.h"
#include "core/edit/measured.h"
#include "core/edit/mirror.h"
#include "core/eval/problems.h"
#include "core/explain/product.h"
#include "core/io/formats.h"
#include "core/io/project/orrery_format.h"
#include "tests/support/clipboard.h"
#include "tests/support/edited_scene.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace orrery {

class HandoverTest : public QObject {
    Q_OBJECT

    static Scene sample() { return projectAt(samplePath("version-2-handover.orrery")).scene; }
    static QByteArray fileOf(const QByteArray& nodes) { return R"({"orrery": 2, "nodes": [)" + nodes + "]}"; }

    /// It slides one unit a second along its axis.
    static QByteArray slider(int id, const QByteArray& axis, const QByteArray& more = "", const QByteArray& own = "") {
        return QString(
                   R"({"id": %1, "name": "N%1", %4 "animators": [{"kind": "linear", "channel": "move", "axis": %2, "rate": 1}%3]})")
            .arg(id)
            .arg(axis, more, own)
            .toUtf8();
    }
    static QByteArray handover(const QByteArray& times, const QByteArray& to) {
        return R"(, {"kind": "handover", "times": [)" + times + R"(], "to": [)" + to + "]}";
    }
    static QString problemsOf(const QByteArray& file) {
        QStringList lines;
        std::ranges::transform(readOrrery(file).problems, std::back_inserter(lines),
                               [](const Problem& problem) { return problem.describe("f"); });
        return lines.join(u'\n');
    }

    /// Belt carries it for a second, and Crane then turns it about (1, 0, 3) for two.
    static glm::dmat4 partAt(double seconds) {
        using namespace reference;
        return translation(1, 0, 3) * turn('y', 45 * std::clamp(seconds - 1, 0.0, 2.0)) *
               translation(std::min(seconds, 1.0) - 1, 0.5, -3);
    }

private slots:
    void theFrozenSampleMovesByItsFormulaAndSavesUnchanged() {
        const Evaluator evaluator(sample());
        for (const double seconds : {5.0, 0.5, 2.0, 1.0, 3.0, 1.001}) {
            COMPARE_NEAR(evaluator.transform(2, worldId, Moment::atSeconds(seconds, 60)).value(), partAt(seconds),
                         1e-14);
        }
        QCOMPARE(savedBytes(sample()), readFile(samplePath("version-2-handover.orrery")));
    }

    void itDoesNotJumpAfterTheHolderIsEdited() {
        EditedScene edited(sample());
        QVERIFY(edited.compiled.evaluator().poseIn(worldId, Moment::atSeconds(2, 60)));
        edited.document.setValues("Move", {{{3}, &nodes::position, Vec3(1, 7, -1)}});
        const auto at = [&](double seconds) {
            return edited.compiled.evaluator().transform(2, worldId, Moment::atSeconds(seconds, 60))->origin;
        };
        COMPARE_NEAR(at(1 + 1e-7), Vec3(1, 0.5, 0), 1e-6);
        COMPARE_NEAR(at(3), Vec3(2, 0.5, -1), 1e-14);
    }

    void oneRidesOnTheOtherAndLaterTheOtherOnIt() {
        const QByteArray file = fileOf(slider(1, "[1, 0, 0]", handover("2", "2")) + ',' +
                                       slider(2, "[0, 1, 0]", handover("2", "0"), R"("parent": 1,)"));
        QCOMPARE(problemsOf(file), "");
        const Evaluator evaluator(projectFrom(file).scene);
        for (const double seconds : {1.0, 5.0, 1.5, 3.0}) {
            const Pose pose = evaluator.poseIn(2, Moment::atSeconds(seconds, 60)).value();
            COMPARE_NEAR(pose[worldSlot].origin, -Vec3(std::min(seconds, 2.0), seconds, 0), 1e-14);
            COMPARE_NEAR(pose[1].origin - pose[worldSlot].origin, Vec3(seconds, std::max(0.0, seconds - 2), 0), 1e-14);
        }
    }

    void aHolderThatIsMissingOrRidesOnItIsSkipped() {
        const QByteArray file = fileOf(slider(1, "[1, 0, 0]", handover("1, 2, 3, 4", "3, 9, 2, 1")) + ',' +
                                       slider(2, "[0, 1, 0]", "", R"("parent": 1,)") + ',' + slider(3, "[0, 0, 1]"));
        VERIFY_CONTAINS(problemsOf(file), "warning: node #1 \"N1\": the node #9 that it is handed to at 2 s is gone");
        VERIFY_CONTAINS(
            problemsOf(file),
            "at 3 s, \"N2\" rides on or looks at this node, so that handover is skipped (the loop: N1 → N2 → N1)");
        VERIFY_CONTAINS(problemsOf(file), "at 4 s, \"N1\" rides on");
        COMPARE_NEAR(placeOf(projectFrom(file).scene, "N1", 6).origin, Vec3(6, 0, 5), 1e-14);
        QCOMPARE(projectFrom(file).scene.newId(), 10);
    }

    void aHolderWithNoInverseIsSkippedAndTheOneBeforeStays() {
        const QByteArray flat = R"(, {"id": 3, "name": "Flat", "scale": [1, 0, 1]})";
        // N1 stays on N2, so N2 cannot go on N1.
        const Scene scene = projectFrom(fileOf(slider(1, "[1, 0, 0]", handover("1, 2", "2, 3")) + ',' +
                                               slider(2, "[0, 1, 0]", handover("3", "1")) + flat))
                                .scene;
        const Evaluator evaluator(scene);
        COMPARE_NEAR(evaluator.transform(1, worldId, Moment::atSeconds(5, 60))->origin, Vec3(5, 4, 0), 1e-14);
        COMPARE_NEAR(evaluator.transform(2, worldId, Moment::atSeconds(5, 60))->origin, Vec3(0, 5, 0), 1e-14);
        VERIFY_CONTAINS(faultsAt(scene, evaluator, Moment::atSeconds(5, 60)).at(0).text,
                        "\"N1\": at 2 s, the frame of \"Flat\" has no inverse");
        VERIFY_CONTAINS(faultsAt(scene, evaluator, Moment::atSeconds(5, 60)).at(1).text,
                        "\"N2\": at 3 s, \"N1\" rides on");
        const QTemporaryDir folder;
        VERIFY_CONTAINS(saveProject({.project = {scene}, .path = folder.filePath("baked.glb")})->join(""),
                        "has no inverse");
        QVERIFY(faultsAt(scene, evaluator, Moment::atSeconds(1.5, 60)).empty());
    }

    void aFormulaWithNoValueAtAHandoverIsNamedLater() {
        const Scene scene =
            projectFrom(fileOf(slider(1, "[1, 0, 0]", handover("1", "2")) + R"js(, {"id": 2, "name": "Odd",
            "animators": [{"kind": "formula", "channel": "move", "axis": [1, 0, 0], "expression": "1 / (t - 1)"}]})js"))
                .scene;
        const Evaluator evaluator(scene);
        VERIFY_CONTAINS(faultsAt(scene, evaluator, Moment::atSeconds(2, 60)).at(0).text,
                        "\"Odd\" has no finite value at frame 60");
        QVERIFY(faultsAt(scene, evaluator, Moment::atSeconds(0.5, 60)).empty());
    }

    void ofALoopWithALookTheLastInTheTreeIsLeftOutWhileItLasts() {
        const QByteArray part =
            R"({"id": 1, "name": "Part", "position": [4, 0, 0], "animators": [{"kind": "handover", "times": [1, 2], "to": [2, 0]}]})";
        const QByteArray eye = R"({"id": 2, "name": "Eye", "animators": [{"kind": "lookAt", "target": 1}]})";
        VERIFY_CONTAINS(problemsOf(fileOf(eye + ',' + part)), "that handover is skipped (the loop: Part → Eye → Part)");
        COMPARE_NEAR(placeOf(projectFrom(fileOf(eye + ',' + part)).scene, "Eye", 1.5), reference::turn('y', 90), 1e-15);

        const Scene scene = projectFrom(fileOf(part + ',' + eye)).scene;
        VERIFY_CONTAINS(problemsOf(fileOf(part + ',' + eye)), "so it does not turn (the loop: Eye → Part → Eye)");
        COMPARE_NEAR(placeOf(scene, "Eye", 0.5), reference::turn('y', 90), 1e-15);
        QCOMPARE(placeOf(scene, "Eye", 1.5), Affine());
        COMPARE_NEAR(placeOf(scene, "Part", 1.5).origin, Vec3(4, 0, 0), 1e-14);
        COMPARE_NEAR(placeOf(scene, "Eye", 2.5), reference::turn('y', 90), 1e-15);
    }

    void badListsAndVersion1AreRefused() {
        const auto withLists = [](const QByteArray& times, const QByteArray& to) {
            return fileOf(slider(1, "[1, 0, 0]", handover(times, to)));
        };
        VERIFY_CONTAINS(problemsOf(withLists("2, 1", "0, 0")),
                        "error: node #1 \"N1\": the times of a handover must rise");
        VERIFY_CONTAINS(problemsOf(withLists("1, 1", "0, 0")), "must rise");
        VERIFY_CONTAINS(problemsOf(withLists("1, 2", "0")), "for each of its times");
        VERIFY_CONTAINS(problemsOf(withLists("1", "1.5")), "must be a whole number");
        QCOMPARE(readOrrery(withLists("1", "null")).problems.size(), 1U);
        VERIFY_CONTAINS(problemsOf(fileOf(slider(1, "[1, 0, 0]", handover("1", "0") + handover("2", "0")))),
                        "at most one");
        VERIFY_CONTAINS(
            problemsOf(R"({"nodes": [)" + slider(1, "[1, 0, 0]", handover("1", "0")) + R"(], "orrery": 1})"),
            "error: node #1 \"N1\": the kind \"handover\" needs format version 2");
    }

    void withoutItAProjectIsVersion1Again() {
        Scene scene = sample();
        scene.editParts(2, Part::Animator).clear();
        QVERIFY(savedBytes(scene).startsWith("{\n  \"orrery\": 1,"));
    }

    void explainHasItsFactorOnceItActs() {
        const Scene scene = sample();
        const Evaluator evaluator(scene);
        QCOMPARE(explain(scene, evaluator, 2, 1, Moment::atSeconds(0.5, 60))->terms.size(), 1U);
        // In the crane's frame it is a constant: where Belt was in that frame when the crane took over.
        const Terms terms = explain(scene, evaluator, 2, 3, Moment::atSeconds(2, 60))->terms;
        QCOMPARE(terms.size(), 2U);
        QCOMPARE(terms[0].label(AngleUnit::Degrees) + "; " + terms[0].source(scene), "Handover; animator 1, Handover");
        COMPARE_NEAR(terms[0].matrix,
                     reference::scale(0.5, 1, 2) * reference::turn('y', -45) * reference::translation(0, 0, -3), 1e-14);
    }

    void itIsExactInItsCarriersFrameFarFromTheOrigin() {
        const Evaluator evaluator(
            projectFrom(fileOf(R"({"id": 1, "name": "Planet", "position": [1e13, 0, 0], "rotation": [10, 20, 30]},
            {"id": 2, "name": "Part", "parent": 1, "position": [0.001, 0, 0], "animators": [{"kind": "handover", "times": [1], "to": [3]}]},)" +
                               slider(3, "[0, 1, 0]", "", R"("parent": 1,)")))
                .scene);
        COMPARE_NEAR(evaluator.transform(2, 3, Moment::atSeconds(5, 60))->origin, Vec3(0.001, -1, 0), 1e-15);
    }

    void itNoLongerNeedsItsParent() {
        const Project project =
            projectFrom(fileOf(R"({"id": 1, "name": "Gone", "animators": [{"kind": "keyframes", "property": "scale",
            "times": [2, 3], "values": [[1, 1, 1], [0, 0, 0]]}]},)" +
                               slider(2, "[1, 0, 0]", handover("1", "0"), R"("parent": 1,)")));
        COMPARE_NEAR(
            productOf(explain(project.scene, Evaluator(project.scene), 2, worldId, Moment::atSeconds(4, 60))->terms)
                .origin,
            Vec3(4, 0, 0), 1e-14);
        const QTemporaryDir folder;
        VERIFY_CONTAINS(saveProject({.project = project, .path = folder.filePath("baked.glb")})->join(""),
                        "top of the tree");
        COMPARE_NEAR(placeOf(projectAt(folder.filePath("baked.glb")).scene, "N2", 4).origin, Vec3(4, 0, 0), 1e-6);
    }

    void aBallMeetsTheSolidsThatItDoesNotCarry() {
        const auto heightOfBall = [](const QByteArray& parent, const QByteArray& carrier) {
            return placeOf(
                       projectFrom(
                           fileOf(R"({"id": 1, "name": "Ball", "position": [0, 5, 0], "animators": [{"kind": "fall"}]},
                {"id": 2, "name": "Tray", "solid": true, "shapes": [{"kind": "box"}], )" +
                                  parent + R"(, "animators": [{"kind": "handover", "times": [0], "to": [)" + carrier +
                                  "]}]}"))
                           .scene,
                       "Ball", 2)
                .origin.y;
        };
        COMPARE_NEAR(heightOfBall(R"("parent": 1, "position": [0, -3, 0])", "0"), 2 + 0.5 + 0.5, 1e-5);
        COMPARE_NEAR(heightOfBall(R"("position": [0, 4, 0])", "1"), 5 - 9.8 / 2 * 2 * 2, 1e-9);
    }

    void gltfHasItBaked() {
        const QTemporaryDir folder;
        const Project project{sample()};
        QVERIFY(saveProject({.project = project, .path = folder.filePath("baked.glb")}));
        const Scene baked = projectAt(folder.filePath("baked.glb")).scene;
        for (const double seconds : {0.5, 1.0, 2.0, 3.0, 5.0}) {
            COMPARE_NEAR(placeOf(baked, "Part", seconds), partAt(seconds), 1e-5);
        }
    }

    void pastingDropsAnEntryWhoseHolderIsNotThere() {
        EditedScene other{Scene()};
        QVERIFY(pasteNodes(other.document, nodesAsText(sample(), {2}), {}));
        VERIFY_CONTAINS(savedBytes(other.scene), R"("times": [3], "to": [0])");

        EditedScene same(sample());
        const QByteArray copied = nodesAsText(same.scene, {2});
        QVERIFY(pasteNodes(same.document, copied, {}, true));
        QCOMPARE(savedBytes(same.scene).count(R"("times": [1, 3], "to": [3, 0])"), 2);
        same.document.remove("Delete", {3});
        QVERIFY(pasteNodes(same.document, copied, {}, true));
        VERIFY_CONTAINS(savedBytes(same.scene), R"("times": [3], "to": [0])");
    }

    void aMirroredCopyIsHandedToTheMirroredHolder() {
        EditedScene edited(sample());
        QVERIFY(mirrorNodes(edited.document, {1, 3}, Record(mirror::schema)));
        const NodeId copy = edited.scene.children(edited.scene.children(worldId).at(2)).front();
        const glm::dmat4 flip = reference::scale(-1, 1, 1);
        COMPARE_NEAR(edited.compiled.evaluator().transform(copy, worldId, Moment::atSeconds(2, 60)).value(),
                     flip * partAt(2) * flip, 1e-14);
    }

    void itIsPlacedAndReparentedWhileItRides() {
        EditedScene edited(sample(), 120);
        const auto now = [&] { return edited.compiled.evaluator().transform(2, worldId, edited.moment).value(); };
        QVERIFY(edited.reparenter().move({2}, {worldId, 0}));
        COMPARE_NEAR(now(), partAt(2), 1e-13);
        edited.document.setValues(
            "Type", editsToMeasure(edited.compiled, edited.moment, 2, worldId, measured::position, {7, 8, 9}).value());
        COMPARE_NEAR(now().origin, Vec3(7, 8, 9), 1e-13);
    }

    void aLongLineOfPartsIsHandedOverOneByOne() {
        constexpr int count = 3000;
        QByteArray nodes = slider(1, "[0, 1, 0]");
        for (int id = 2; id <= count; ++id) {
            nodes += ',' + slider(id, "[1, 0, 0]", handover(QByteArray::number(id), "1"));
        }
        const Pose pose =
            Evaluator(projectFrom(fileOf(nodes)).scene).poseIn(worldId, Moment::atSeconds(count, 60)).value();
        for (int id = 2; id <= count; ++id) {
            QCOMPARE(pose[id].origin, Vec3(count, count - id, 0));
        }
    }
};

} // namespace orrery

ORRERY_TEST(core_handover_test, QCoreApplication, HandoverTest)
#include "handover_test.moc"
