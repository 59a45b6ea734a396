// The C API of throng.h, as far as a crowd needs it. It uses nothing of Unity.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Throng
{
    /// <summary>Metres, in Throng's right-handed axes: +Y is up, and a character's left is +X.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Point
    {
        public float X, Y, Z;

        public Point(float x, float y, float z)
        {
            X = x;
            Y = y;
            Z = z;
        }
    }

    /// <summary>A property's value, or a quaternion. A number is in X, and false is 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Value
    {
        public float X, Y, Z, W;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct JointPose
    {
        public Value Rotation;
        public Point Position;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Agent
    {
        int present;
        public int Serial;
        public int Character;
        public Point Position;
        public float Heading;
        public Point Velocity;
        public float Scale;
        public float Build;

        public bool Present => present != 0;
    }

    public enum EventKind { Footfall, ClipEvent, Arrived, Entered, Left }

    [StructLayout(LayoutKind.Sequential)]
    public struct CrowdEvent
    {
        public EventKind Kind;
        public int Agent;
        public int Serial;
        public int Leg;
        IntPtr name;

        /// <summary>It can be read while the crowd lasts.</summary>
        public string Name => Native.Text(name);
    }

    public enum BundleList { Characters, Properties, Behaviours, Props }

    public enum PoseSpace { Local, Model, World }

    public class ThrongException : Exception
    {
        public ThrongException(string message) : base(message) { }
    }

    [StructLayout(LayoutKind.Sequential)]
    struct CrowdOptions
    {
        public uint Size;
        public int Agents;
        public ulong Seed;
        public int SpareRows;
        public IntPtr World;
        public IntPtr ParallelFor;
        public IntPtr ParallelUser;
        public IntPtr Search;
        public IntPtr Physics;
    }

    static class Native
    {
        const string Library = "throng";
        const CallingConvention C = CallingConvention.Cdecl;

        public static void Check(int status)
        {
            if (status != 0)
            {
                throw new ThrongException(Text(throng_last_error()));
            }
        }

        public static string Text(IntPtr utf8)
        {
            if (utf8 == IntPtr.Zero)
            {
                return null;
            }
            int length = 0;
            while (Marshal.ReadByte(utf8, length) != 0)
            {
                ++length;
            }
            var bytes = new byte[length];
            Marshal.Copy(utf8, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        public static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr throng_last_error();
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_bundle_load(byte[] bytes, UIntPtr size, out Bundle bundle);
        [DllImport(Library, CallingConvention = C)]
        public static extern void throng_bundle_free(IntPtr bundle);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_bundle_count(Bundle bundle, BundleList list);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr throng_bundle_name(Bundle bundle, BundleList list, int index);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_bundle_find(Bundle bundle, BundleList list, byte[] name);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_joint_count(Bundle bundle, int character);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr throng_joint_name(Bundle bundle, int character, int joint);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_joint_parent(Bundle bundle, int character, int joint);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_options(Bundle bundle, ref CrowdOptions options);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_create(Bundle bundle, ref CrowdOptions options, out Crowd crowd);
        [DllImport(Library, CallingConvention = C)]
        public static extern void throng_crowd_free(IntPtr crowd);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_tick(Crowd crowd);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_spawn(Crowd crowd, ref Point at, float heading, int tree, out int agent);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_remove(Crowd crowd, int agent);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_place(Crowd crowd, int agent, ref Point position, float heading);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_set_goal(Crowd crowd, int agent, Point[] goal, float pace);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_set_property(Crowd crowd, int agent, int property, ref Value value);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_get_property(Crowd crowd, int agent, int property, out Value value);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_shove(Crowd crowd, int agent, ref Point impulse);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_rows(Crowd crowd);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_agent(Crowd crowd, int agent, out Agent result);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_shows_mesh(Crowd crowd, int agent, int mesh);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_pose(Crowd crowd, int agent, PoseSpace space, [Out] JointPose[] pose, int room);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_props(Crowd crowd, [Out] float[] matrices, int room);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_event_count(Crowd crowd);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_event(Crowd crowd, int index, out CrowdEvent result);
        [DllImport(Library, CallingConvention = C)]
        public static extern int throng_crowd_state_hash(Crowd crowd, [Out] byte[] hash);

        [DllImport("throng_bullet", CallingConvention = C)]
        public static extern IntPtr throng_bullet();
    }
}
