#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "ui/theme/theme.h"
#include "ui/viewport/picture/snapshot.h"

#include <QDirIterator>

namespace orrery {

class CorpusPictureTest : public QObject {
    Q_OBJECT

    const QString corpus_ = qEnvironmentVariable("ORRERY_CORPUS");

    static QImage pictureOf(const QString& path) {
        const Scene scene = projectAt(path).scene;
        return takeSnapshot(CompiledScene(scene), {{PaneState()}, {}, {240, 180}, false}, Theme::dark()).value();
    }

    static int areaDrawn(const QImage& picture) {
        return patchOf(picture, [](const QColor& color) { return color != Theme::dark().viewport; }).area;
    }

private slots:
    void initTestCase() {
        if (corpus_.isEmpty() || !QFileInfo(corpus_).isDir()) {
            QSKIP("ORRERY_CORPUS names no folder of public models");
        }
    }

    void modelsLookTheSameAfterTheyAreSaved_data() {
        QTest::addColumn<QString>("path");
        for (QDirIterator files(corpus_, {"*.gltf", "*.glb", "*.urdf", "*.bvh"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            QTest::newRow(qUtf8Printable(file.fileName())) << file.filePath();
        }
    }

    void modelsLookTheSameAfterTheyAreSaved() {
        QFETCH(const QString, path);
        const QImage before = pictureOf(path);
        Editor editor;
        editor.willChooseFile(path);
        editor.chooseFromMenu("open");
        QCOMPARE(editor.scene().size(), projectAt(path).scene.size());
        const bool hasShapes =
            std::ranges::any_of(editor.scene().nodesInOrder(), [](const Node* node) { return !node->shapes.empty(); });
        QCOMPARE(areaDrawn(before) > 20, hasShapes);
        QVERIFY(areaDrawn(editor.picture()) > 20);

        QVERIFY(QDir(editor.path("")).mkdir("first"));
        editor.willChooseFile(editor.path("first/saved.orrery"));
        editor.chooseFromMenu("save-as");
        QVERIFY(QDir(editor.path("")).rename("first", "moved"));
        QCOMPARE(differingPixels(pictureOf(editor.path("moved/saved.orrery")), before), 0);
    }
};

} // namespace orrery

ORRERY_TEST(ui_corpus_picture_test, QApplication, CorpusPictureTest)
#include "corpus_picture_test.moc"
