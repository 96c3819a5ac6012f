#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "ui/forms/node_picker.h"
#include "ui/outliner/scene_model.h"
#include "ui/theme/theme.h"

namespace orrery {

class PanesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> editor_;

    QStringList labelTexts(int pane) {
        editor_->picture(pane);
        QStringList texts;
        for (const PlacedLabel& placed : editor_->canvas(pane).labels()) {
            texts << (placed.label.title + u' ' + placed.label.detail).trimmed();
        }
        return texts;
    }

    void clickIn(int pane, const QPoint& point) {
        editor_->picture(pane);
        QTest::mouseClick(&editor_->canvas(pane), Qt::LeftButton, {}, point);
        editor_->settle();
    }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->openExample("arm-and-sphere");
    }

    void cleanup() { editor_.reset(); }

    void labelsGivePositionsInEachPanesFrame() {
        editor_->enter("frame", "60");
        QVERIFY(labelTexts(0).contains("Sphere W(5.5, 4, 1.33)"));
        QVERIFY(labelTexts(1).contains("Sphere A(5, 4, 0)"));
        QVERIFY(labelTexts(1).contains("A-x"));
        QVERIFY(labelTexts(2).contains("Sphere S(0, 0, 0)"));
    }

    void labelsStayApartAndInside() {
        for (const auto& [example, pane] : {std::pair("walking-robot", 1), std::pair("solar-system", 0)}) {
            editor_->openExample(example);
            for (int tick = 0; tick < 360; tick += 45) {
                editor_->workspace().clock().seek(tick);
                QVERIFY(labelTexts(pane).size() >= 4);
                const std::vector<PlacedLabel>& labels = editor_->canvas(pane).labels();
                for (const PlacedLabel& label : labels) {
                    QVERIFY(QRectF(editor_->canvas(pane).rect()).contains(label.rect));
                    QCOMPARE(std::ranges::count_if(
                                 labels, [&](const PlacedLabel& other) { return other.rect.intersects(label.rect); }),
                             1);
                }
            }
        }
    }

    void aClickSelectsAndOutlines() {
        const auto outline = [&] {
            return patchOf(editor_->picture(1), [](const QColor& color) { return color == Theme::dark().outline; })
                .area;
        };
        QCOMPARE(outline(), 0);
        clickIn(1, editor_->pixelOf({5.7, 3.5, 0}, 1));
        QCOMPARE(editor_->selection(), std::vector<NodeId>{2});
        QCOMPARE(editor_->outliner().selectionModel()->selectedRows().front().data(), "Sphere");
        QVERIFY(outline() > 100);
        clickIn(1, {4, 4});
        QVERIFY(editor_->selection().empty());
    }

    void aDeletedFrameFallsBackToTheWorldUntilUndo() {
        const QImage before = editor_->picture(1);
        editor_->clickRow("Arm");
        editor_->press(Qt::Key_Delete);
        QCOMPARE(editor_->pane(1).frame(), worldId);
        QVERIFY(labelTexts(1).contains("W-x"));
        VERIFY_CONTAINS(editor_->canvas(1).message(), "The scene is empty");
        editor_->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor_->pane(1).frame(), 1);
        QCOMPARE(editor_->pane(2).frame(), 2);
        editor_->press(Qt::Key_Escape);
        // Where two shapes meet at exactly the same depth, the one drawn first wins, and that order is not fixed.
        QVERIFY(differingPixels(editor_->picture(1), before) < 5);
    }

    void theFrameIsChosenByHeaderKeyOrDrop() {
        Pane& pane = editor_->window().panes().pane(0);
        editor_->pickNode(pane.findChild<NodePicker*>(), "sph");
        QCOMPARE(editor_->pane().frame(), 2);
        editor_->press(Qt::Key_V, Qt::ShiftModifier);
        QCOMPARE(editor_->pane().frame(), worldId);
        editor_->clickRow("Arm");
        editor_->press(Qt::Key_V);
        QCOMPARE(editor_->pane().frame(), 1);
        const SceneModel& model = editor_->outliner().sceneModel();
        QVERIFY(editor_->drop(&pane, {50, 50}, *std::unique_ptr<QMimeData>(model.mimeData({model.indexOf(2)}))));
        QCOMPARE(editor_->pane().frame(), 2);
        QVERIFY(!editor_->window().isWindowModified());
    }

    void orbitPanAndZoom() {
        PaneCanvas& canvas = editor_->canvas();
        const Camera first = editor_->pane().projection().camera();
        editor_->drag(&canvas, Qt::RightButton, {100, 100}, {180, 100});
        const Camera turned = editor_->pane().projection().camera();
        QVERIFY(turned.yaw < first.yaw - 10 && turned.pitch == first.pitch && turned.target == first.target);

        const QPoint center = editor_->pixelOf(turned.target);
        editor_->drag(&canvas, Qt::MiddleButton, {100, 100}, {180, 140});
        QVERIFY((editor_->pixelOf(turned.target) - center - QPoint(80, 40)).manhattanLength() <= 2);

        QWheelEvent wheel(center, canvas.mapToGlobal(center), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&canvas, &wheel);
        const double distance = editor_->pane().projection().camera().distance;
        QVERIFY(distance < first.distance);

        editor_->pane().viewFrom(1);
        QCOMPARE(editor_->pane().projection().camera().yaw, first.yaw);
        editor_->pane().viewFrom(worldId);
        QCOMPARE(editor_->pane().projection().camera().distance, distance);
    }

    void standardViews() {
        editor_->press(Qt::Key_5);
        editor_->press(Qt::Key_7);
        QCOMPARE(editor_->pixelOf({0, 9, 0}), editor_->pixelOf({0, 0, 0}));
        editor_->press(Qt::Key_1);
        QCOMPARE(editor_->pixelOf({0, 0, 9}), editor_->pixelOf({0, 0, 0}));
        // From the front, the end of x in the corner's axes is furthest right.
        clickIn(0, {editor_->canvas().width() - 12, 35});
        QCOMPARE(editor_->pixelOf({9, 0, 0}), editor_->pixelOf({0, 0, 0}));
        editor_->press(Qt::Key_5);
        QVERIFY(editor_->pixelOf({9, 0, 0}) != editor_->pixelOf({0, 0, 0}));
    }

    void oneToFourPanes() {
        for (const int count : {4, 1, 2, 3}) {
            editor_->press(static_cast<Qt::Key>(Qt::Key_0 + count), Qt::ControlModifier);
            QCOMPARE(editor_->window().panes().count(), count);
            QVERIFY(patchOf(editor_->picture(count - 1), hueOf(QColor(0x3a, 0xb4, 0xf2))).area > 200);
        }
        QCOMPARE(editor_->pane(1).frame(), 1);
        QCOMPARE(editor_->pane(2).frame(), 2);
    }

    void aFrameWithNoInverseSaysSo() {
        editor_->clickRow("Arm");
        editor_->enter("transform/scale", "0");
        editor_->picture(2);
        VERIFY_CONTAINS(editor_->canvas(2).message(), "\"Arm\" has a zero scale");
        QVERIFY(editor_->canvas(0).message().isEmpty());
    }
};

} // namespace orrery

ORRERY_TEST(ui_panes_test, QApplication, PanesTest)
#include "panes_test.moc"
