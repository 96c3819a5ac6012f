#include "core/animators/kinds.h"
#include "core/animators/presets.h"
#include "core/eval/evaluator.h"
#include "core/scene/robot_parts.h"
#include "tests/support/editor.h"
#include "ui/forms/node_picker.h"
#include "ui/widgets/matrix_view.h"

#include <QLabel>

#include <ranges>

namespace orrery {

class InspectorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> editor_;

    const Node& sphere() const { return editor_->scene().node(2); }

    QString shownProblem() const {
        for (const QLabel* label : editor_->widget("inspector")->findChildren<QLabel*>()) {
            if (label->isVisible() && label->property("role") == "error") {
                return label->text();
            }
        }
        return {};
    }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->openExample("arm-and-sphere");
        editor_->press(Qt::Key_1, Qt::ControlModifier);
        editor_->clickRow("Sphere");
    }

    void cleanup() { editor_.reset(); }

    void theTransformIsEdited() {
        editor_->enter("transform/position", "1,5\t-2\t3");
        editor_->enter("transform/rotation", "720", 1);
        editor_->chooseInBox("transform/rotationOrder", static_cast<int>(RotationOrder::Zxy));
        editor_->enter("transform/scale", "-1");
        editor_->enter("transform/shear", "0.25", 2);
        editor_->enter("name", "Big");
        editor_->press(Qt::Key_Return);
        editor_->press(Qt::Key_End);
        editor_->type(" Ball");
        VERIFY_CONTAINS(savedBytes(editor_->scene()), R"("name": "Big Ball",
      "parent": 1,
      "position": [1.5, -2, 3],
      "rotation": [0, 720, 0],
      "rotationOrder": "zxy",
      "scale": [-1, 1, 1],
      "shear": [0, 0, 0.25],)");
    }

    void typingShowsAtOnceAndIsOneStep() {
        editor_->press(Qt::Key_Space);
        editor_->click(editor_->field("transform/position"));
        editor_->type("12");
        QCOMPARE(sphere().values[nodes::position].x, 12);
        editor_->press(Qt::Key_Escape);
        QCOMPARE(sphere().values[nodes::position].x, 5);
        editor_->type("7.25");
        editor_->press(Qt::Key_Return);
        QVERIFY(editor_->workspace().clock().isPlaying());
        QCOMPARE(editor_->steps(), 1);
        editor_->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor_->field("transform/position")->text(), "5");
    }

    void afterEnterKeysGoToTheWindow() {
        editor_->enter("transform/position", "2");
        editor_->press(Qt::Key_E);
        editor_->press(Qt::Key_G);
        QVERIFY(editor_->action("tool-rotate")->isChecked());
        QCOMPARE(sphere().values[nodes::position].x, 2);
    }

    void badValuesAreMarkedAndChangeNothing() {
        editor_->enter("animators/card0/period", "0");
        QCOMPARE(shownProblem(), "Period must be greater than zero.");
        editor_->enter("transform/position", "1x");
        QCOMPARE(shownProblem(), "\"1x\" is not a number.");
        QVERIFY(editor_->field("transform/position")->property("invalid").toBool());
        QCOMPARE(sphere().values[nodes::position].x, 5);
        QCOMPARE(sphere().animators[0][periodic::period], 6);
        QCOMPARE(editor_->steps(), 0);
    }

    void theReadoutIsMeasuredInAnyFrame() {
        editor_->enter("frame", "90");
        QCOMPARE(editor_->field("now/position", 2)->text(), "2");
        QCOMPARE(editor_->field("now/rotation", 1)->text(), "-90");
        QCOMPARE(editor_->field("transform/scale")->text(), "1");
        editor_->pickNode(editor_->widget("now")->findChild<NodePicker*>(), "Arm");
        QCOMPARE(editor_->field("now/position")->text(), "5");
        QCOMPARE(editor_->field("now/scale")->text(), "2");
        const auto* matrix = editor_->widget("now")->findChild<MatrixView*>();
        QCOMPARE(matrix->text(1, 1) + matrix->text(1, 3) + matrix->text(3, 3), "241");
    }

    void animatorsAreAddedReorderedSwitchedOffAndRemoved() {
        editor_->chooseFromMenu("add-animator-spin");
        editor_->enter("animators/card1/rate", "-60");
        QCOMPARE(qobject_cast<QLabel*>(editor_->widget("animators/card1/summary"))->text(),
                 "Spins about y, -60°/s = -1°/frame");
        QVERIFY(editor_->widget("animators/card1/center") && !editor_->widget("animators/card0/center"));
        editor_->click(editor_->widget("animators/card1/up"));
        QCOMPARE(&sphere().animators[0].schema(), &linear::kind);
        editor_->click(editor_->widget("animators/card1/enabled"));
        QCOMPARE(longestAxis(editor_->workspace().transformNow(2, 1)->linear), 1);
        editor_->click(editor_->widget("animators/card0/remove"));
        QCOMPARE(sphere().animators.size(), 1);
        QCOMPARE(&sphere().animators[0].schema(), &periodic::sine);
        QCOMPARE(editor_->steps(), 5);
    }

    void everyPresetMovesAtOnce() {
        for (const AnimatorPreset& preset : wavePresets()) {
            editor_->press(Qt::Key_Escape);
            editor_->chooseFromMenu("add-node-box");
            editor_->chooseFromMenu(QStringLiteral("add-animator-") + preset.key);
            QVERIFY(editor_->workspace().clock().isPlaying());
            const auto at = [&](int tick) {
                return editor_->workspace()
                           .compiled()
                           .evaluator()
                           .transform(editor_->selection().front(), worldId, Moment::atTick(tick, 60))
                           .value() *
                       Vec3(0.5);
            };
            QVERIFY2(glm::distance(at(0), at(15)) > 0.1, preset.key);
            COMPARE_NEAR(at(360), at(0), 1e-12);
            editor_->workspace().clock().setPlaying(false);
        }
    }

    void everyPropertyOfEveryShapeHasAField() {
        for (const ShapeKind* kind : shapeKinds()) {
            if (isMeshFile(Record(*kind))) {
                editor_->willChooseFile(samplePath("wedge.obj"));
            }
            editor_->chooseFromMenu(QStringLiteral("add-shape-") + kind->key);
            for (const Property* property : kind->properties) {
                // These come from the file that is chosen.
                if (std::ranges::count(std::array<const Property*, 7>{&shapes::file, &shapes::part, &shapes::plainColor,
                                                                      &shapes::joints, &shapes::binds,
                                                                      &shapes::collision, &keptUrdf::shape},
                                       property) > 0) {
                    continue;
                }
                const QString path = QStringLiteral("shapes/card1/") + property->key;
                if (property == &shapes::texture) {
                    QVERIFY(QImage(2, 2, QImage::Format_Mono).save(editor_->path("a.png")));
                    editor_->willChooseFile(editor_->path("a.png"));
                    editor_->click(editor_->widget(path));
                } else {
                    editor_->enter(path, property->type == ValueType::Color ? "teal"
                                         : property == &shapes::opacity     ? "0.5"
                                                                            : "7");
                }
                QVERIFY2(!sphere().shapes.at(1).isInitial(*property), property->key);
            }
            QCOMPARE(sphere().shapes[1][shapes::color], 0x008080);
            editor_->click(editor_->widget("shapes/card1/remove"));
        }
    }

    void withNothingSelectedItEditsTheScene() {
        editor_->clickRow("World");
        editor_->enter("frame", "30");
        editor_->enter("fps", "24");
        editor_->enter("frames", "48");
        QCOMPARE(editor_->workspace().clock().moment().tick, 30);
        editor_->chooseInBox("up", 1);
        editor_->chooseInBox("handedness", 0);
        VERIFY_CONTAINS(savedBytes(editor_->scene()), "\"fps\": 24,\n  \"frames\": 48,\n  \"up\": \"z\",\n  \"notes\"");
        editor_->chooseFromMenu("end");
        QCOMPARE(editor_->workspace().clock().moment().seconds, 2);
    }

    void ofManyClipsOnlyTheOneThatPlaysHasCards() {
        QByteArrayList clips;
        QByteArrayList tracks;
        for (int index = 0; index < 20; ++index) {
            clips << "\"c" + QByteArray::number(index) + '"';
            tracks << R"({"kind": "keyframes", "property": "position", "times": [0], "values": [[1, 0, 0]], "clip": )" +
                          clips.back() + "}";
        }
        editor_->open(R"({"orrery": 1, "clip": "c7", "clips": [)" + clips.join(',') +
                      R"(], "nodes": [{"id": 1, "name": "Fox", "animators": [)" + tracks.join(',') + "]}]}");
        editor_->clickRow("Fox");
        const auto shown = [this] {
            QStringList texts;
            for (const QWidget* each : editor_->widget("animators")->findChildren<QWidget*>()) {
                const QString text =
                    each->objectName().startsWith("card") ? each->objectName() : each->property("text").toString();
                if (each->isVisible() && (text.startsWith("card") || text.startsWith("More in"))) {
                    texts << text;
                }
            }
            return texts.join(", ");
        };
        QCOMPARE(shown(), "card7, More in other clips: 19");
        editor_->click(editor_->widget("animators/card7/enabled"));
        QVERIFY(!editor_->scene().node(1).animators[7][animators::enabled]);
        editor_->chooseInBox("clips", 12);
        QCOMPARE(shown(), "card12, More in other clips: 19");
    }
};

} // namespace orrery

ORRERY_TEST(ui_inspector_test, QApplication, InspectorTest)
#include "inspector_test.moc"
