#include "tests/support/editor.h"

namespace orrery {

class NoOpenGlTest : public QObject {
    Q_OBJECT

private slots:
    void thePanesSaySoAndTheRestWorks() {
        qputenv("MESA_GL_VERSION_OVERRIDE", "2.1");
        Editor editor;
        editor.openExample("arm-and-sphere");
        editor.picture();
        VERIFY_CONTAINS(editor.canvas().message(), "needs OpenGL 3.3");
        editor.drag(&editor.canvas(), Qt::RightButton, {50, 50}, {90, 90});
        editor.clickRow("Sphere");
        QCOMPARE(editor.field("now/position")->text(), "8");
    }
};

} // namespace orrery

ORRERY_TEST(ui_no_opengl_test, QApplication, NoOpenGlTest)
#include "no_opengl_test.moc"
