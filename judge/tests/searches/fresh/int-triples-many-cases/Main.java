import java.util.*;
public class Main {
    static int[] p10={100000000,10000000,1000000,100000,10000,1000,100,10,1};
    static int[] d={-3,-1,1,3};
    static int at(int s,int i){return s/p10[i]%10;}
    static int md(int v,int i){return Math.abs((v-1)/3-i/3)+Math.abs((v-1)%3-i%3);}
    static String solve(int s){
        int inv=0,h=0;
        for(int i=0;i<9;i++){
            if(at(s,i)==9)continue;
            h+=md(at(s,i),i);
            for(int j=i+1;j<9;j++)if(at(s,j)<at(s,i))inv++;
        }
        if(inv%2!=0)return "unsolvable";
        HashMap<Integer,String> lj=new HashMap<>();
        // {状态,g,h}
        PriorityQueue<int[]> pq=new PriorityQueue<>((a,b)->a[1]+a[2]-b[1]-b[2]);
        pq.add(new int[]{s,0,h});lj.put(s,"");
        while(pq.size()>0){
            int[] c=pq.poll();
            String w=lj.get(c[0]);
            if(w.length()<c[1])continue;
            if(c[0]==123456789)return w;
            int z=0;
            while(at(c[0],z)!=9)z++;
            for(int k=0;k<4;k++){
                int t=z+d[k];
                if(t<0||t>8||(k==1&&z%3==0)||(k==2&&z%3==2))continue;
                int v=at(c[0],t);
                int n=c[0]+(9-v)*(p10[t]-p10[z]);
                if(lj.containsKey(n)&&lj.get(n).length()<=c[1]+1)continue;
                lj.put(n,w+"ulrd".charAt(k));
                pq.add(new int[]{n,c[1]+1,c[2]-md(v,t)+md(v,z)});
            }
        }
        return "unsolvable";
    }
    public static void main(String[] args){
        Scanner sc=new Scanner(System.in);
        while(sc.hasNext()){
            int s=0;
            for(int i=0;i<9;i++){char c=sc.next().charAt(0);s=s*10+(c=='x'?9:c-'0');}
            System.out.println(solve(s));
        }
    }
}
