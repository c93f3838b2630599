using System;

public static class Collisions
{

    public struct Point { public float X, Y; }

    public struct Segment { public float X1, Y1, X2, Y2; }

    public struct Circle { public float X, Y, R; }

    // X and Y are its top left corner.
    public struct Rect { public float X, Y, W, H; }

    static float Clamp(float value, float low, float high) =>
        Math.Max(low, Math.Min(value, high));

    static float Length(float x, float y) => (float)Math.Sqrt(x * x + y * y);

    static Point ClosestOn(float x, float y, Segment s)
    {
        float dx = s.X2 - s.X1, dy = s.Y2 - s.Y1;
        float along = (x - s.X1) * dx + (y - s.Y1) * dy;
        // t is 0 at one end and 1 at the other.
        float t = along <= 0 ? 0 : Math.Min(along / (dx * dx + dy * dy), 1);
        return new Point { X = s.X1 + t * dx, Y = s.Y1 + t * dy };
    }

    // 1 on one side of its line, -1 on the other, 0 on the line.
    static int Side(Segment s, float x, float y) =>
        Math.Sign((s.X2 - s.X1) * (y - s.Y1) - (s.Y2 - s.Y1) * (x - s.X1));

    static Segment Edge(Point[] polygon, int i)
    {
        Point a = polygon[i], b = polygon[(i + 1) % polygon.Length];
        return new Segment { X1 = a.X, Y1 = a.Y, X2 = b.X, Y2 = b.Y };
    }

    // Cuts the times down to those at which a number is in a range.
    static void Slab(float start, float move, float low, float high,
                     ref float enter, ref float leave)
    {
        if (move == 0)
        {
            if (start <= low || start >= high) leave = 0;
            return;
        }
        float t1 = (low - start) / move, t2 = (high - start) / move;
        enter = Math.Max(enter, Math.Min(t1, t2));
        leave = Math.Min(leave, Math.Max(t1, t2));
    }

    public static bool PointPoint(Point a, Point b, float slack = 0.001f) =>
        Math.Abs(a.X - b.X) <= slack && Math.Abs(a.Y - b.Y) <= slack;

    public static bool PointSegment(Point p, Segment s, float slack = 0.001f)
    {
        Point closest = ClosestOn(p.X, p.Y, s);
        return Length(p.X - closest.X, p.Y - closest.Y) <= slack;
    }

    public static bool PointCircle(Point point, Circle circle)
    {
        float dx = point.X - circle.X, dy = point.Y - circle.Y;
        return dx * dx + dy * dy <= circle.R * circle.R;
    }

    public static bool PointRect(Point point, Rect rect) =>
        point.X >= rect.X && point.X <= rect.X + rect.W &&
        point.Y >= rect.Y && point.Y <= rect.Y + rect.H;

    // A point exactly on an edge may count as inside or outside.
    public static bool PointPolygon(Point point, Point[] polygon)
    {
        bool inside = false;
        for (int i = 0; i < polygon.Length; i++)
        {
            Segment e = Edge(polygon, i);
            if (e.Y1 > point.Y == e.Y2 > point.Y) continue; // above or below
            float t = (point.Y - e.Y1) / (e.Y2 - e.Y1);
            if (e.X1 + t * (e.X2 - e.X1) > point.X) inside = !inside;
        }
        return inside;
    }

    // The last four settle it for segments on one line.
    public static bool SegmentSegment(Segment a, Segment b) =>
        Side(a, b.X1, b.Y1) * Side(a, b.X2, b.Y2) <= 0 &&
        Side(b, a.X1, a.Y1) * Side(b, a.X2, a.Y2) <= 0 &&
        Math.Min(a.X1, a.X2) <= Math.Max(b.X1, b.X2) &&
        Math.Min(b.X1, b.X2) <= Math.Max(a.X1, a.X2) &&
        Math.Min(a.Y1, a.Y2) <= Math.Max(b.Y1, b.Y2) &&
        Math.Min(b.Y1, b.Y2) <= Math.Max(a.Y1, a.Y2);

    public static bool SegmentCircle(Segment segment, Circle circle)
    {
        Point closest = ClosestOn(circle.X, circle.Y, segment);
        float dx = circle.X - closest.X, dy = circle.Y - closest.Y;
        return dx * dx + dy * dy <= circle.R * circle.R;
    }

    public static bool SegmentRect(Segment s, Rect r)
    {
        if (Math.Max(s.X1, s.X2) < r.X || Math.Min(s.X1, s.X2) > r.X + r.W ||
            Math.Max(s.Y1, s.Y2) < r.Y || Math.Min(s.Y1, s.Y2) > r.Y + r.H)
            return false;
        // Across the line: how far the centre is, and how far corners reach.
        float dx = s.X2 - s.X1, dy = s.Y2 - s.Y1;
        float away = dx * (r.Y + r.H / 2 - s.Y1) - dy * (r.X + r.W / 2 - s.X1);
        return Math.Abs(away) <= (Math.Abs(dx) * r.H + Math.Abs(dy) * r.W) / 2;
    }

    public static bool SegmentPolygon(Segment s, Point[] polygon)
    {
        for (int i = 0; i < polygon.Length; i++)
            if (SegmentSegment(s, Edge(polygon, i))) return true;
        return PointPolygon(new Point { X = s.X1, Y = s.Y1 }, polygon);
    }

    public static bool CircleCircle(Circle a, Circle b)
    {
        float dx = b.X - a.X, dy = b.Y - a.Y;
        float reach = a.R + b.R;
        return dx * dx + dy * dy <= reach * reach;
    }

    public static bool CircleRect(Circle circle, Rect rect)
    {
        float closestX = Clamp(circle.X, rect.X, rect.X + rect.W);
        float closestY = Clamp(circle.Y, rect.Y, rect.Y + rect.H);
        float dx = circle.X - closestX, dy = circle.Y - closestY;
        return dx * dx + dy * dy <= circle.R * circle.R;
    }

    public static bool CirclePolygon(Circle c, Point[] polygon)
    {
        for (int i = 0; i < polygon.Length; i++)
            if (SegmentCircle(Edge(polygon, i), c)) return true;
        return PointPolygon(new Point { X = c.X, Y = c.Y }, polygon);
    }

    // With < in place of <=, a shared edge is no hit.
    public static bool RectRect(Rect a, Rect b) =>
        a.X <= b.X + b.W && b.X <= a.X + a.W &&
        a.Y <= b.Y + b.H && b.Y <= a.Y + a.H;

    public static bool RectPolygon(Rect rect, Point[] polygon)
    {
        for (int i = 0; i < polygon.Length; i++)
            if (SegmentRect(Edge(polygon, i), rect)) return true;
        return PointPolygon(new Point { X = rect.X, Y = rect.Y }, polygon);
    }

    public static bool PolygonPolygon(Point[] a, Point[] b)
    {
        for (int i = 0; i < a.Length; i++)
            for (int k = 0; k < b.Length; k++)
                if (SegmentSegment(Edge(a, i), Edge(b, k))) return true;
        return PointPolygon(a[0], b) || PointPolygon(b[0], a);
    }

    // The shortest move that takes b out of a, or null.
    public static Point? PushCircleCircle(Circle a, Circle b)
    {
        float dx = b.X - a.X, dy = b.Y - a.Y;
        float distance = Length(dx, dy);
        float depth = a.R + b.R - distance;
        if (depth <= 0) return null;
        if (distance == 0) return new Point { X = depth }; // any way will do
        float scale = depth / distance;
        return new Point { X = dx * scale, Y = dy * scale };
    }

    // The shortest move that takes b out of a, or null.
    public static Point? PushRectRect(Rect a, Rect b)
    {
        float left = b.X + b.W - a.X, right = a.X + a.W - b.X;
        float up = b.Y + b.H - a.Y, down = a.Y + a.H - b.Y;
        if (left <= 0 || right <= 0 || up <= 0 || down <= 0) return null;
        float x = left < right ? -left : right;
        float y = up < down ? -up : down;
        if (Math.Abs(x) < Math.Abs(y)) return new Point { X = x };
        return new Point { Y = y };
    }

    // The shortest move that takes the circle out, or null.
    public static Point? PushRectCircle(Rect rect, Circle c)
    {
        float dx = c.X - Clamp(c.X, rect.X, rect.X + rect.W);
        float dy = c.Y - Clamp(c.Y, rect.Y, rect.Y + rect.H);
        float distance = Length(dx, dy);
        if (distance >= c.R) return null;
        if (distance == 0) // the centre is inside
            return PushRectRect(rect, new Rect
                { X = c.X - c.R, Y = c.Y - c.R, W = 2 * c.R, H = 2 * c.R });
        float scale = (c.R - distance) / distance;
        return new Point { X = dx * scale, Y = dy * scale };
    }

    // When the ray first hits, from 0 at start to 1 at start + move, or null.
    public static float? SweepRectRay(Rect r, Point start, Point move)
    {
        float enter = 0, leave = 1;
        Slab(start.X, move.X, r.X, r.X + r.W, ref enter, ref leave);
        Slab(start.Y, move.Y, r.Y, r.Y + r.H, ref enter, ref leave);
        return enter < leave ? enter : (float?)null;
    }

    // When b, moving by move, first hits a: from 0 to 1, or null.
    public static float? SweepRectRect(Rect a, Rect b, Point move)
    {
        var grown = new Rect
            { X = a.X - b.W, Y = a.Y - b.H, W = a.W + b.W, H = a.H + b.H };
        return SweepRectRay(grown, new Point { X = b.X, Y = b.Y }, move);
    }

    // When b, moving by move, first hits a: from 0 to 1, or null.
    public static float? SweepCircleCircle(Circle a, Circle b, Point move)
    {
        float dx = a.X - b.X, dy = a.Y - b.Y;
        float reach = a.R + b.R;
        if (dx * dx + dy * dy < reach * reach) return 0;
        float towards = dx * move.X + dy * move.Y;
        if (towards <= 0) return null;
        float length = Length(move.X, move.Y);
        float aside = (dx * move.Y - dy * move.X) / length;
        if (Math.Abs(aside) >= reach) return null;
        float back = (float)Math.Sqrt(reach * reach - aside * aside);
        float way = towards / length - back;
        return way < length ? way / length : (float?)null;
    }

}
