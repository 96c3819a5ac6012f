#include "core/animators/path.h"
#include "core/edit/keyframe_edits.h"
#include "core/edit/mirror.h"
#include "core/explain/product.h"
#include "core/io/project/orrery_format.h"
#include "tests/support/edited_scene.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

namespace orrery {

class KeysTest : public QObject {
    Q_OBJECT

    static QByteArray fileWith(const QByteArray& animator, int version = 2) {
        return R"({"orrery": )" + QByteArray::number(version) +
               R"(, "nodes": [{"id": 1, "name": "Door", "animators": [)" + animator +
               "]}, {\"id\": 2, \"name\": \"Other\"}]}";
    }

    static Scene sceneWith(const QByteArray& animator) { return projectFrom(fileWith(animator)).scene; }

    /// Of a joint that slides along x.
    static std::function<double(double)> slideWith(const QByteArray& keys) {
        return [scene = sceneWith(R"({"kind": "joint", "channel": "move", "axis": [1, 0, 0], )" + keys + "}")](
                   double seconds) { return placeOf(scene, "Door", seconds).origin.x; };
    }

private slots:
    void anglesGoTheWayThatTheyAreTyped() {
        const QByteArray angles =
            R"({"kind": "keyframes", "property": "angles", "times": [0, 2], "values": [[0, 0, 0], [0, 270, 0]]})";
        const QByteArray turn =
            R"({"kind": "keyframes", "property": "rotation", "times": [0], "values": [[1, 0, 0, 0]]})";
        COMPARE_NEAR(placeOf(sceneWith(angles), "Door", 1), reference::turn('y', 135), 1e-15);
        COMPARE_NEAR(placeOf(sceneWith(turn + "," + angles), "Door", 1), reference::turn('y', 135), 1e-15);
        COMPARE_NEAR(placeOf(sceneWith(angles + "," + turn), "Door", 1), reference::turn('x', 180), 1e-15);
    }

    void smoothKeysDoNotStutter() {
        const auto at = slideWith(R"("times": [0, 1, 2], "values": [0, 135, 270], "interpolation": "smooth")");
        // One cubic has continuous acceleration, rests at both ends and passes the middle key.
        for (const double u : {0.1, 0.35, 0.5, 0.8}) {
            COMPARE_NEAR(at(2 * u), 270 * (3 * u * u - 2 * u * u * u), 1e-12);
        }
    }

    void smoothKeysNeverOvershoot() {
        const std::array values{0.0, 0.1, 10.0, 10.2, 10.2, 3.0, 5.0};
        const auto at = slideWith(
            R"("times": [0, 1, 2, 3, 4, 5, 6], "values": [0, 0.1, 10, 10.2, 10.2, 3, 5], "interpolation": "smooth")");
        for (int span = 0; span < 6; ++span) {
            const auto [low, high] = std::minmax(values[span], values[span + 1]);
            for (int tenth = 0; tenth <= 10; ++tenth) {
                QVERIFY(at(span + tenth / 10.0) >= low - 1e-12 && at(span + tenth / 10.0) <= high + 1e-12);
            }
        }
        // Two keys at one time are a jump.
        QCOMPARE(slideWith(R"("times": [0, 1, 1, 2], "values": [0, 1, 5, 6], "interpolation": "smooth")")(1.5), 5.5);
    }

    void eachSpanHasItsOwnInterpolation() {
        const auto at = slideWith(
            R"("times": [0, 1, 2, 3], "values": [0, 8, 16, 24], "interpolation": ["ease", "step", "linear"])");
        QCOMPARE(at(0.25), 8 * (3.0 / 16 - 2.0 / 64));
        QCOMPARE(at(1.9), 8);
        QCOMPARE(at(2.25), 18);
    }

    void aJointIsInterpolatedAndThenLimitedAndItsMimicFollows() {
        const Scene scene = projectFrom(R"({"orrery": 2, "nodes": [
            {"id": 2, "name": "B", "animators": [{"kind": "joint", "channel": "move", "axis": [0, 1, 0], "mimic": {"node": 1, "multiplier": -2}}]},
            {"id": 1, "name": "A", "animators": [{"kind": "joint", "channel": "move", "axis": [1, 0, 0], "max": 3, "times": [0, 1], "values": [0, 10]}]}]})")
                                .scene;
        const Evaluator evaluator(scene);
        for (const double seconds : {0.2, 0.5, 0.1}) {
            const Pose pose = evaluator.poseIn(worldId, Moment::atSeconds(seconds, 60)).value();
            QCOMPARE(pose[evaluator.rig().slot(2)].origin.y, -2 * std::min(3.0, 10 * seconds));
        }
    }

    void badFilesAreRefusedByName_data() {
        QTest::addColumn<QByteArray>("animator");
        QTest::addColumn<int>("version");
        QTest::addColumn<QString>("cause");
        const QByteArray joint = R"({"kind": "joint", "channel": "move", "axis": [1, 0, 0], )";
        const QByteArray formula = R"({"kind": "formula", "channel": "scale", )";
        const auto row = [](const char* name, const QByteArray& animator, int version, const QString& cause) {
            QTest::newRow(name) << animator << version << cause;
        };
        row("out of order", joint + R"("times": [1, 0], "values": [0, 1]})", 2, "must not go backwards");
        row("no values", joint + R"("times": [0, 1]})", 2, "2 times need 2 values");
        row("spans", joint + R"("times": [0, 1, 2], "values": [0, 1, 2], "interpolation": ["ease"]})", 2,
            "names: 1, spans: 2");
        row("weight", R"({"kind": "lookAt", "target": 2, "weight": {"times": [1, 0], "values": [0, 1]}})", 2,
            "\"weight\": the times");
        row("heavy", R"({"kind": "lookAt", "target": 2, "weight": 2})", 2, "at most 1");
        row("one point", R"({"kind": "path", "points": [[1, 2, 3]]})", 2, "at least two points");
        row("flat points", R"({"kind": "path", "points": [[1, 2], [3, 4], [5, 6]]})", 2, "3 numbers");
        row("taken name", formula + R"("expression": "1", "inputs": [{"name": "Sin", "node": 2, "quantity": "x"}]})", 2,
            "already have");
        row("odd name", formula + R"("expression": "1", "inputs": [{"name": "2a", "node": 2, "quantity": "x"}]})", 2,
            "must be a letter");
        row("twice",
            formula +
                R"("expression": "a", "inputs": [{"name": "a", "node": 2, "quantity": "x"}, {"name": "A", "node": 2, "quantity": "y"}]})",
            2, "two inputs");
        row("no quantity", formula + R"("expression": "a", "inputs": [{"name": "a", "node": 2}]})", 2,
            "\"quantity\" is missing");
        row("unknown name", formula + R"("expression": "b", "inputs": [{"name": "a", "node": 2, "quantity": "x"}]})", 2,
            "there are a, t");
        row("old angles", R"({"kind": "keyframes", "property": "angles", "times": [], "values": []})", 1,
            "format version 2");
        row("old ease",
            R"({"kind": "keyframes", "property": "scale", "interpolation": "ease", "times": [], "values": []})", 1,
            "format version 2");
        row("old lerp", formula + R"x("expression": "lerp(1, 2, t)"})x", 1, "format version 2");
        row("old path", R"({"kind": "path", "points": [[0, 0, 0], [1, 0, 0]]})", 1, "format version 2");
    }

    void badFilesAreRefusedByName() {
        QFETCH(QByteArray, animator);
        QFETCH(int, version);
        QFETCH(QString, cause);
        const Reading reading = readOrrery(fileWith(animator, version));
        QVERIFY(!reading.project);
        VERIFY_CONTAINS(reading.problems.front().text, "\"Door\"");
        VERIFY_CONTAINS(reading.problems.front().text, cause);
    }

    void inVersion1TheNewKeysAreKeptAndDoNothing() {
        const Reading reading = readOrrery(fileWith(
            R"({"kind": "joint", "channel": "move", "axis": [1, 0, 0], "value": 1, "times": [0], "values": [5]},
               {"kind": "lookAt", "target": 2, "weight": {"times": [0], "values": [0]}})",
            1));
        QCOMPARE(reading.problems.size(), 3U);
        VERIFY_CONTAINS(reading.problems.back().text, "Format version 2 reads it");
        COMPARE_NEAR(placeOf(reading.project->scene, "Door"),
                     reference::translation(1, 0, 0) * reference::turn('y', -90), 1e-15);
        VERIFY_CONTAINS(savedBytes(reading.project->scene), R"("orrery": 1)");
        VERIFY_CONTAINS(savedBytes(reading.project->scene), R"("values": [5])");
    }

    void theFrozenSampleOpensWhole() {
        const Scene scene = projectAt(samplePath("version-2-rigging.orrery")).scene;
        QCOMPARE(savedBytes(scene), readFile(samplePath("version-2-rigging.orrery")));
        // Halfway, the door is square to the cart's left, and the gun is between its key at 10 and that aim at -90.
        COMPARE_NEAR(placeOf(scene, "Door", 1), reference::translation(2, 0, 5) * reference::turn('y', 135), 1e-15);
        COMPARE_NEAR(placeOf(scene, "Gun", 1), reference::translation(2, 0, 0) * reference::turn('y', 90 - 40), 1e-9);
        COMPARE_NEAR(placeOf(scene, "Gauge", 1).origin.y, (-40 + 5) / 2.0, 1e-8);
    }

    void everyKindReadsBackExactly() {
        std::mt19937 random(3);
        for (int round = 0; round < 10; ++round) {
            const Scene scene = projectFrom(reference::bytesOf(reference::randomFileOfEveryKind(random, 12))).scene;
            const Scene again = projectFrom(savedBytes(scene)).scene;
            QCOMPARE(savedBytes(again), savedBytes(scene));
            const Moment moment = Moment::atTick(25, 60);
            QVERIFY(Evaluator(scene).poseIn(worldId, moment).value() ==
                    Evaluator(again).poseIn(worldId, moment).value());
        }
    }

    void aNumberThatLosesItsLastKeyKeepsItsValueAndItsVersion() {
        EditedScene edited(sceneWith(R"({"kind": "joint", "channel": "move", "axis": [1, 0, 0]})"), 30);
        const FieldAddress field{{1, Part::Animator, 0}, &joint::value};
        QVERIFY(addKeyframes(edited.document, edited.compiled.evaluator(), edited.moment, {field}));
        QVERIFY(edited.document.setValues(
            {}, asKeyframeEdits(edited.scene, edited.moment, {{field.address, &joint::value, 4.0}})));
        VERIFY_CONTAINS(savedBytes(edited.scene), R"("interpolation": "smooth", "times": [0.5], "values": [4])");
        QVERIFY(edited.document.setValues(
            {}, keyframeMoved(edited.scene, trackOf(edited.scene, field).value(), 0.5, std::nullopt)));
        VERIFY_CONTAINS(savedBytes(edited.scene), R"("axis": [1, 0, 0], "value": 4})");
        VERIFY_CONTAINS(savedBytes(edited.scene), R"("orrery": 1)");
    }

    void aKeyAmongManyIsSetAsAmongFewAndUndone() {
        std::mt19937 random(2);
        for (const auto interpolation : {Interpolation::Linear, Interpolation::Smooth, Interpolation::Cubic}) {
            std::vector<double> times(200);
            std::iota(times.begin(), times.end(), 1);
            std::vector<double> values(times.size() * (interpolation == Interpolation::Cubic ? 9 : 3));
            std::ranges::generate(values, [&] { return random() % 100; });
            Scene first = sceneWith("");
            first.editParts(1, Part::Animator) = {
                keyframes::make(KeyframeTarget::Position, interpolation, {}, times, values)};
            EditedScene edited(first);
            const KeyTrack track = trackOf(edited.scene, {{1}, &nodes::position}).value();
            QByteArrayList states{savedBytes(edited.scene)};
            for (const double seconds : {0.5, 1.0, 1.5, 77.0, 77.25, 199.5, 200.0, 300.0}) {
                KeyList whole(edited.scene, track);
                whole.set(seconds, {-1, -2, -3, 0});
                Document plain;
                plain.reset(edited.scene);
                QVERIFY(plain.setValues({}, whole.edits()));
                QVERIFY(edited.document.setValues({}, asKeyframeEdits(edited.scene, Moment::atSeconds(seconds, 60),
                                                                      {{{1}, &nodes::position, Vec3(-1, -2, -3)}})));
                states << savedBytes(plain.scene());
                QCOMPARE(savedBytes(edited.scene), states.back());
            }
            for (int visit = 0; visit < 20; ++visit) {
                const auto step = static_cast<int>(random() % states.size());
                edited.document.history().setIndex(step);
                QCOMPARE(savedBytes(edited.scene), states[step]);
            }
        }
    }

    void angleKeysKeepTheirMotionUnderANewParent_data() {
        QTest::addColumn<QByteArray>("rotation");
        QTest::addColumn<bool>("staysAngles");
        QTest::newRow("about the door's axis") << QByteArray("[0, 90, 0]") << true;
        QTest::newRow("about the outermost axis") << QByteArray("[0, 0, 33]") << true;
        QTest::newRow("askew") << QByteArray("[20, 30, 40]") << false;
    }

    void angleKeysKeepTheirMotionUnderANewParent() {
        QFETCH(QByteArray, rotation);
        QFETCH(bool, staysAngles);
        EditedScene edited(
            projectFrom(R"({"orrery": 2, "nodes": [{"id": 2, "name": "House", "rotation": )" + rotation + R"(},
            {"id": 1, "name": "Door", "animators": [{"kind": "keyframes", "property": "angles", "interpolation": "ease",
             "times": [0, 1], "values": [[0, 0, 0], [0, 270, 0]]}]}]})")
                .scene);
        QVERIFY(edited.reparenter().move({1}, edited.scene.endOf(2)));
        QCOMPARE(edited.scene.node(1).animators.front()[keyframes::property] == KeyframeTarget::Angles, staysAngles);
        for (const double u : {0.0, 0.23, 0.5, 0.91, 1.0}) {
            COMPARE_NEAR(placeOf(edited.scene, "Door", u), reference::turn('y', 270 * u * u * (3 - 2 * u)),
                         staysAngles ? 1e-12 : glm::radians(0.01));
        }
    }

    void aMirrorImageMovesAsInAMirror() {
        Document document;
        document.reset(projectFrom(R"({"orrery": 2, "nodes": [
            {"id": 1, "name": "Left", "animators": [{"kind": "path", "points": [[1, 0, 0], [2, 1, 1], [4, 0, 0]], "axis": [0.2, 0, 1], "weight": 0.8}]},
            {"id": 2, "name": "Left arm", "parent": 1, "animators": [{"kind": "keyframes", "property": "angles", "times": [0, 2], "values": [[0, 0, 0], [30, 270, 50]]},
                {"kind": "joint", "channel": "rotate", "axis": [0, 1, 1]}]},
            {"id": 3, "name": "Left hand", "parent": 2, "position": [1, 0, 0], "animators": [{"kind": "reach", "target": 4}]},
            {"id": 4, "name": "Left goal", "parent": 1, "position": [1, 2, 1]}]})")
                           .scene);
        QVERIFY(mirrorNodes(document, {1}, Record(mirror::schema)));
        const glm::dmat4 flip = reference::scale(-1, 1, 1);
        for (const double seconds : {0.3, 1.7}) {
            COMPARE_NEAR(placeOf(document.scene(), "Right hand", seconds),
                         flip * fullMatrix(placeOf(document.scene(), "Left hand", seconds)) * flip, 1e-7);
        }
    }

    void explainShowsASlerpAsOneTurnAndAJointByName() {
        // The keys are Rx(90), and that with 120 degrees about (1, 1, 1) after it.
        const Scene scene = sceneWith(
            R"({"kind": "keyframes", "property": "rotation", "times": [0, 2], "values": [[1, 0, 0, 1], [1, 0, 1, 0]]},
            {"kind": "joint", "name": "hinge", "channel": "rotate", "axis": [0, 1, 0], "value": 10})");
        const Terms terms = explain(scene, Evaluator(scene), 1, worldId, Moment::atSeconds(0.5, 60))->terms;
        QCOMPARE(terms.size(), 3U);
        QCOMPARE(terms[0].symbol(AngleUnit::Degrees), "Rx(90)");
        QCOMPARE(terms[1].symbol(AngleUnit::Degrees), "R((0.5774, 0.5774, 0.5774), 30)");
        VERIFY_CONTAINS(terms[1].source(scene), "slerp toward the key at 2 s");
        QCOMPARE(terms[2].source(scene), "joint \"hinge\"");
    }
};

} // namespace orrery

ORRERY_TEST(core_keys_test, QCoreApplication, KeysTest)
#include "keys_test.moc"
