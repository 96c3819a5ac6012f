#include "core/poses/pose_writing.h"

#include "core/math/roundoff.h"
#include "core/text/numbers.h"

#include <QRegularExpression>

namespace orrery {
namespace {

QString tidyText(double number) {
    return exactText(withoutRoundoff(number, 0, std::max(std::abs(number), 0.1)));
}

/// x, y, z, qx, qy, qz and qw.
QStringList sevenOf(const Affine& pose) {
    const glm::dvec4 turn = quaternionOf(rigidRotation(pose.linear).value_or(Mat3(1.0)));
    QStringList numbers;
    for (const double number : {pose.origin.x, pose.origin.y, pose.origin.z, turn.x, turn.y, turn.z, turn.w}) {
        numbers << tidyText(number);
    }
    return numbers;
}

QString filledIn(QString form, const QStringList& numbers) {
    std::ranges::for_each(numbers, [&](const QString& number) { form = form.arg(number); });
    return form;
}

QString cellsOf(const Affine& pose, int rowCount, int columnCount, const QString& rowEnd) {
    QStringList rows;
    for (int row = 0; row < rowCount; ++row) {
        QStringList cells;
        for (int column = 0; column < columnCount; ++column) {
            cells << tidyText(pose.at(row, column));
        }
        rows << cells.join(u' ');
    }
    return rows.join(rowEnd);
}

QString shellWord(QString word) {
    static const QRegularExpression plain(QStringLiteral(R"(\A[A-Za-z0-9_][A-Za-z0-9_/.-]*\z)"));
    return word.contains(plain) ? word : u'\'' + word.replace("'", R"('\'')") + u'\'';
}

} // namespace

QString poseAs(PoseForm form, const Affine& pose) {
    const QStringList seven = sevenOf(pose);
    switch (form) {
    case PoseForm::QuaternionXyzw:
        return seven.mid(3).join(", ");
    case PoseForm::QuaternionWxyz:
        return seven.back() + ", " + seven.mid(3, 3).join(", ");
    case PoseForm::Rotation:
        return cellsOf(pose, 3, 3, "\n");
    case PoseForm::ThreeRows:
        return cellsOf(pose, 3, 4, "\n");
    case PoseForm::Matlab:
        return u'[' + cellsOf(pose, 4, 4, "; ") + u']';
    case PoseForm::Yaml:
        return filledIn("translation: {x: %1, y: %2, z: %3}\nrotation: {x: %4, y: %5, z: %6, w: %7}", seven);
    case PoseForm::Echo:
        return filledIn("- Translation: [%1, %2, %3]\n- Rotation: in Quaternion (xyzw) [%4, %5, %6, %7]", seven);
    }
    return {};
}

QString staticTransformCommand(const Affine& parentFromChild, const QString& parent, const QString& child) {
    return filledIn("ros2 run tf2_ros static_transform_publisher --x %1 --y %2 --z %3 --qx %4 --qy %5 --qz %6 --qw %7",
                    sevenOf(parentFromChild)) +
           " --frame-id " + shellWord(parent) + " --child-frame-id " + shellWord(child);
}

} // namespace orrery
