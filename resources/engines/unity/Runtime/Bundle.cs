using System;
using System.Runtime.InteropServices;

namespace Throng
{
    /// <summary>An exported bundle. It never changes, and crowds made from it may outlive it.</summary>
    public sealed class Bundle : SafeHandle
    {
        Bundle() : base(IntPtr.Zero, true) { }

        /// <exception cref="ThrongException">The bytes are damaged, or need a missing node pack.</exception>
        public static Bundle Load(byte[] bytes)
        {
            Bundle bundle;
            Native.Check(Native.throng_bundle_load(bytes, (UIntPtr)bytes.Length, out bundle));
            return bundle;
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        public int Count(BundleList list) => Native.throng_bundle_count(this, list);

        public string Name(BundleList list, int index) => Native.Text(Native.throng_bundle_name(this, list, index));

        /// <summary>-1 if there is none of that name.</summary>
        public int Find(BundleList list, string name) => Native.throng_bundle_find(this, list, Native.Utf8(name));

        public int JointCount(int character) => Native.throng_joint_count(this, character);

        public string JointName(int character, int joint) =>
            Native.Text(Native.throng_joint_name(this, character, joint));

        /// <summary>-1 for a root.</summary>
        public int JointParent(int character, int joint) => Native.throng_joint_parent(this, character, joint);

        protected override bool ReleaseHandle()
        {
            Native.throng_bundle_free(handle);
            return true;
        }
    }
}
